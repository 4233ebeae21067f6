// A port with only a listener holds its messages until it is started.
const { port1, port2 } = new MessageChannel();
port2.addEventListener('message', e => { console.log(e.data); queueMicrotask(() => console.log('microtask')); });
port1.postMessage(1); port1.postMessage(2);
setTimeout(() => { console.log('start'); port2.start(); }, 10);
