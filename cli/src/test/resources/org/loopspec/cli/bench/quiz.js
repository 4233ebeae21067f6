async function first() {
  console.log('first start');
  await second();
  console.log('first end');
}

async function second() {
  console.log('second');
}

console.log('script start');

setTimeout(() => {
  console.log('timeout');
  Promise.resolve().then(() => console.log('promise in timeout'));
}, 0);

setImmediate(() => console.log('immediate'));

first();

new Promise((resolve) => {
  console.log('executor');
  resolve();
})
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2'));

process.nextTick(() => console.log('tick'));
console.log('script end');
