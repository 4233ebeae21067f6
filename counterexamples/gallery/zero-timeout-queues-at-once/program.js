setTimeout(() => console.log('timeout'), 0);
const port = new MessageChannel();
port.port1.onmessage = () => console.log('port');
port.port2.postMessage(0);
