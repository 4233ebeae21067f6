setImmediate(() => {
  console.log('first');
  Promise.resolve().then(() => console.log('promise'));
});
setImmediate(() => console.log('second'));
