Promise.resolve().then(() => {
  console.log('promise 1');
  Promise.resolve().then(() => console.log('promise 2'));
  process.nextTick(() => console.log('tick'));
});
