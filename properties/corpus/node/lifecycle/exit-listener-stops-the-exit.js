// A listener's throw reaches the caller of process.exit, and the event comes again at the real end.
let calls = 0;
process.on('exit', (code) => {
  console.log('exit', code);
  if (++calls === 1) throw new Error('not yet');
});
try {
  process.exit(3);
} catch (error) {
  console.log(error.message);
}
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
