// The window hears of errors in scripts and microtasks, and of rejections.
window.onerror = (message, file, line, column, error) => { console.log('onerror', error instanceof ReferenceError, error.message); return true; };
window.onunhandledrejection = e => { console.log('rejection', e.reason.message, e.promise instanceof Promise); e.preventDefault(); };
(async () => { throw new Error('async'); })();
queueMicrotask(() => { missing(); });
queueMicrotask(() => console.log('next microtask'));
setImmediate(() => console.log('immediate'));
