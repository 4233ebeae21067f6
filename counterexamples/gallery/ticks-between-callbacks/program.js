setImmediate(() => {
  console.log('immediate 1');
  process.nextTick(() => console.log('tick'));
  throw new Error('thrown');
});
process.on('uncaughtException', () => console.log('uncaught'));
setImmediate(() => console.log('immediate 2'));
