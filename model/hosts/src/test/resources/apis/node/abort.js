const controller = new AbortController();
const { signal } = controller;
const either = AbortSignal.any([signal, new AbortController().signal]);
const target = new EventTarget();
either.onabort = () => console.log('dependent', either.reason === signal.reason);
signal.addEventListener('abort', event => console.log('listener', event.isTrusted, either.aborted));
signal.onabort = () => console.log('handler');
target.addEventListener('x', () => console.log('x'), { signal });
target.dispatchEvent(new Event('x'));
console.log(controller, signal.reason);
controller.abort();
controller.abort('again');
target.dispatchEvent(new Event('x'));
const { reason } = signal;
console.log(reason.name, reason.message, reason.code, reason instanceof DOMException, reason instanceof Error, String(reason));
try { AbortSignal.abort('why').throwIfAborted(); } catch (error) { console.log(error); }
try { new AbortSignal(); } catch (error) { console.log(error.code); }
const timeout = AbortSignal.timeout(5);
const alive = setTimeout(() => console.log('never'), 100_000);
timeout.onabort = () => { console.log(timeout.reason.name, timeout.reason.message); clearTimeout(alive); };
console.log(new DOMException('m').name, new DOMException('m', 'NotFoundError').code, DOMException.ABORT_ERR);
