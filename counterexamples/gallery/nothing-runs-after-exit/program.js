process.once('exit', () => {
  console.log('exit');
  Promise.resolve().then(() => console.log('promise'));
});
