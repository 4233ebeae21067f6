// The script runs first, executor included; then microtasks; then each timer with its own microtasks.
console.log('script starts');
setTimeout(() => {
  console.log('first timer');
  Promise.resolve().then(() => console.log('microtask of the first timer'));
});
const ready = new Promise(resolve => {
  console.log('executor');
  resolve('reaction');
});
ready.then(console.log);
setTimeout(() => console.log('second timer'));
console.log('script ends');
