// Timers and messages are tasks, but from different sources, so the browser picks their order.
const channel = new MessageChannel();
channel.port2.onmessage = () => console.log('port message');
onmessage = () => console.log('window message');
setTimeout(() => console.log('timer'), 0);
channel.port1.postMessage(null);
postMessage(null, '*');
queueMicrotask(() => console.log('microtask'));
