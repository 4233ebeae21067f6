// A rejection made by an exit listener is still reported, and changes the status.
process.on('exit', async () => {
  console.log('saving');
  throw new Error('cannot save');
});
