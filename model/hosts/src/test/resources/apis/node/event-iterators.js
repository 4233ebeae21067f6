const { EventEmitter, on, once, getEventListeners } = require('events');
(async () => {
  const emitter = new EventEmitter();
  setImmediate(() => [1, 2, 3].forEach(n => emitter.emit('n', n, -n)));
  for await (const values of on(emitter, 'n')) {
    console.log(values);
    if (values[0] === 2) break;
  }
  console.log(emitter.eventNames());
  setImmediate(() => { emitter.emit('n', 4); emitter.emit('end'); });
  for await (const values of on(emitter, 'n', { close: ['end'] })) console.log(values);
  const controller = new AbortController();
  setImmediate(() => controller.abort('enough'));
  try {
    for await (const values of on(emitter, 'n', { signal: controller.signal })) console.log(values);
  } catch (error) { console.log(error.name, error.code, error.message, error.cause); }
  const target = new EventTarget();
  setImmediate(() => target.dispatchEvent(new Event('go')));
  console.log((await once(target, 'go'))[0].type, getEventListeners(target, 'go').length);
})();
