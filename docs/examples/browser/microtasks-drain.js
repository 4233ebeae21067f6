// A checkpoint also runs the microtasks that are queued during it, all before the next task.
const soon = (text, next) => Promise.resolve().then(() => {
  console.log(text);
  next?.();
});
setTimeout(() => {
  console.log('timer');
  soon('microtask of the timer');
}, 0);
soon('outer microtask', () => soon('inner microtask'));
soon('sibling microtask');
console.log('script');
