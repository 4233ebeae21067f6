(async () => {
  await new Promise(() => {});
  console.log('resumed');
})();
