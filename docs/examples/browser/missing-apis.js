// Older lists of tasks and microtasks name these. No current browser has them.
console.log(typeof setImmediate, typeof Object.observe, typeof process);
try {
  setImmediate(() => {});
} catch (error) {
  console.log(error.name);
}
