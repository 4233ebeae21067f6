const { AsyncLocalStorage, AsyncResource } = require('async_hooks');

const storage = new AsyncLocalStorage();
const show = (where) => () => console.log(where, storage.getStore());

const bound = storage.run('first', () => AsyncResource.bind(show('bound')));
storage.run('second', async () => {
  bound();
  process.nextTick(show('tick'));
  queueMicrotask(show('microtask'));
  storage.exit(() => process.nextTick(show('outside')));
  await require('timers/promises').setTimeout(1);
  show('await')();
  require('fs').stat(__filename, () => {
    show('stat')();
    setImmediate(show('immediate'));
  });
});
show('main')();
