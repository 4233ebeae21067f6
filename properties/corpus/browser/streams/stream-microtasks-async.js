let tick = 0;
(function count() { if (++tick < 60) queueMicrotask(count); })();
const log = (what) => console.log(what, tick);
let n = 0;
const stream = new ReadableStream({
  async start() { log('start'); },
  async pull(controller) { log('pull'); controller.enqueue(++n); },
  async cancel() { log('cancel'); },
});
(async () => { for await (const value of stream) { log('got ' + value); if (value === 2) break; } log('done'); })();
