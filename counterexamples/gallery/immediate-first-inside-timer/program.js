setTimeout(() => {
  console.log('timeout 1');
  Promise.resolve().then(() => {
    console.log('promise');
    setTimeout(() => console.log('timeout 2'), 0);
  });
  setImmediate(() => console.log('immediate'));
}, 0);
setTimeout(() => console.log('timeout 3'), 0);
