// A transferred port keeps its queue and cannot be sent again.
const { port1, port2 } = new MessageChannel();
port1.postMessage('queued');
onmessage = e => { e.data.port.onmessage = m => console.log(m.data, e.ports[0] === e.data.port); };
postMessage({ port: port2 }, '*', [port2]);
try { postMessage(0, '*', [port2]); } catch (e) { console.log(e.name); }
