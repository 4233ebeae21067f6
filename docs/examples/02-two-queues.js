Promise.resolve().then(() => {
  process.nextTick(() => console.log('inner tick'));
  queueMicrotask(() => console.log('inner microtask'));
});
process.nextTick(() => console.log('tick'));
