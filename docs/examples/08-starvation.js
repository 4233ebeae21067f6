let ready = false;
setTimeout(() => { ready = true; }, 10);
(async function wait() {
  while (!ready) await null;
  console.log('ready');
})();
