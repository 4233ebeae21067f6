let tick = 0;
(function count() { if (++tick < 60) queueMicrotask(count); })();
const log = (what) => console.log(what, tick);
const { readable, writable } = new TransformStream({ transform(chunk, controller) { log('transform'); controller.enqueue(chunk + 1); }, flush: () => log('flush') });
const writer = writable.getWriter(), reader = readable.getReader();
writer.write(1).then(() => log('written'));
writer.close().then(() => log('closed'));
reader.read().then(({ value }) => log('read ' + value));
reader.read().then(({ done }) => log('done ' + done));
