let tick = 0;
(function count() { if (++tick < 60) queueMicrotask(count); })();
const log = (what) => console.log(what, tick);
const writer = new WritableStream({ write: async (chunk) => log('write ' + chunk), close: () => log('close') }).getWriter();
writer.write('a').then(() => log('written a'));
writer.write('b').then(() => log('written b'));
writer.ready.then(() => log('ready'));
writer.close().then(() => log('closed'));
