// Prints how many microtasks pass before each API's promise is seen to settle.
const { EventEmitter, on, once } = require('events');
const assert = require('assert');
const util = require('util');
const emitting = (listen, ...event) => () => {
  const emitter = new EventEmitter();
  const promise = listen(emitter);
  emitter.emit(...event);
  return promise;
};
const aborting = start => () => {
  const controller = new AbortController();
  const promise = start(controller.signal);
  controller.abort();
  return promise;
};
const starts = {
  once: emitting(emitter => once(emitter, 'x'), 'x'),
  onceError: emitting(emitter => once(emitter, 'x'), 'error', new Error()),
  onceAborted: () => once(new EventEmitter(), 'x', { signal: AbortSignal.abort() }),
  onceAborting: aborting(signal => once(new EventEmitter(), 'x', { signal })),
  on: emitting(emitter => on(emitter, 'x').next(), 'x'),
  rejects: () => assert.rejects(Promise.reject(new Error())),
  rejectsCall: () => assert.rejects(async () => {}),
  rejectsThrow: () => assert.rejects(() => { throw new Error(); }),
  doesNotReject: () => assert.doesNotReject(Promise.resolve()),
  promisify: () => util.promisify(done => done())(),
  aborted: aborting(signal => util.aborted(signal, {})),
  text: () => new Response('x').text(),
  badJson: () => new Response('{').json(),
  noBody: () => new Response().text(),
  cloned: () => new Response('x').clone().text(),
  blobText: () => new Blob(['x']).text(),
  blobBuffer: () => new Blob(['x']).arrayBuffer(),
  blobParts: () => new Blob(['x', 'y', 'z']).text(),
  dataUrl: () => fetch('data:,x'),
  dataBody: () => fetch('data:,x').then(response => response.text()),
  fetchAborting: aborting(signal => fetch('data:,x', { signal })),
};
(async () => {
  for (const [name, start] of Object.entries(starts)) {
    await new Promise(resolve => setImmediate(resolve));
    let verdict;
    start().then(() => { verdict = 'fulfilled'; }, error => { verdict = error.name; });
    let jobs = 0;
    for (; !verdict && jobs < 50; jobs++) await null;
    console.log(name, verdict, jobs);
  }
})();
