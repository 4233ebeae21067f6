// Frames name this machine's files and Node's own, so none are kept.
Error.stackTraceLimit = 0;
class Plain extends Error {}
class HttpError extends Error {
  constructor(status) { super(`status ${status}`); this.name = 'HttpError'; this.status = status; }
}
class Unnamed extends TypeError {}
console.log(new Error('boom'), new RangeError(), new Plain('a'), new Unnamed('b'), new HttpError(404));
console.log(new Error('outer', { cause: new Error('inner') }), new AggregateError([new Error('one'), 2], 'all'));
console.log({ error: new Error('two\nlines') }, [Object.assign(new Error('coded'), { code: 'E1' })]);
const framed = new Error('framed');
framed.stack += '\n    at somewhere (file.js:1:1)';
console.log(framed, { framed }, Object.assign(framed, { code: 1 }));
console.log(Promise.allSettled([]), { status: 'rejected', reason: new TypeError('bad') });
try { require('path').join(1); } catch (error) { console.log(error, String(error), error instanceof TypeError); }
const renamed = Object.assign(new Error('first'), { name: 'Renamed' });
console.log(renamed.stack, Object.assign(renamed, { message: 'second' }).stack, Object.freeze(new HttpError(1)).stack);
console.log(new SuppressedError(1, 2, 'both').suppressed, new DOMException('gone', 'AbortError').stack);
