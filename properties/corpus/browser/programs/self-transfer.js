// A port cannot be sent through itself.
const { port1, port2 } = new MessageChannel();
try { port1.postMessage(0, [port1]); } catch (e) { console.log(e.name); }
port2.addEventListener('close', () => console.log('close')); port2.start(); port1.close();
