new MessageChannel().port1.once('close', () => console.log('close')).close();
setImmediate(() => {
  console.log('immediate 1');
  setImmediate(() => console.log('immediate 2'));
  throw new Error('thrown');
});
process.on('uncaughtException', () => console.log('uncaught'));
