// What a port sent before it closed still arrives.
const { port1, port2 } = new MessageChannel();
port1.postMessage('before'); port1.close(); port1.postMessage('after'); port2.onmessage = e => console.log(e.data);
