let tick = 0;
(function count() { if (++tick < 40) queueMicrotask(count); })();
const log = (what) => console.log(what, tick);
let n = 0;
const reader = new ReadableStream({
  start: () => log('start'),
  pull(controller) { log('pull'); if (++n < 3) controller.enqueue(n); else controller.close(); },
}).getReader();
reader.closed.then(() => log('closed'));
(async () => { for (let step; !(step = await reader.read()).done; ) log('read ' + step.value); log('done'); })();
