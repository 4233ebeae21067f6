// By the standard, microtasks run between the listeners of an error report.
addEventListener('error', () => { console.log('a'); queueMicrotask(() => console.log('microtask')); });
addEventListener('error', () => console.log('b'));
setTimeout(() => { queueMicrotask(() => console.log('own')); throw 1; });
