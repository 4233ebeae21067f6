const storage = new (require('async_hooks').AsyncLocalStorage)();
const boom = () => {
  throw new Error();
};
const ways = {
  timer: () => setTimeout(boom),
  immediate: () => setImmediate(boom),
  tick: () => process.nextTick(boom),
  stat: () => require('fs').stat(__filename, boom),
  rejection: () => Promise.reject(new Error()),
  nested: () => setTimeout(() => storage.run('inner', boom)),
};
const left = Object.entries(ways);
const next = () => left.length > 0 && storage.run(...left.shift());

process.on('uncaughtException', () => {
  console.log(storage.getStore());
  next();
});
next();
