(async () => {
  await Promise.resolve();
  console.log('await');
})();
Promise.resolve().then(() => console.log('promise'));
