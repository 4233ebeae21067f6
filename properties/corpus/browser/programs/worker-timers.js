// A worker has timers and microtasks of its own, and no document.
new Worker(URL.createObjectURL(new Blob([`setTimeout(() => postMessage('timer')); Promise.resolve().then(() => postMessage('microtask')); postMessage(typeof document + typeof requestIdleCallback + typeof importScripts);
onunhandledrejection = e => { e.preventDefault(); }; Promise.reject(1)`]))).onmessage = e => console.log(e.data);
