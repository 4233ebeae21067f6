// Messages that wait at a port go with it to a worker.
const code = `onmessage = e => { const [port] = e.ports; port.onmessage = m => port.postMessage(m.data * 2); }`;
const worker = new Worker(URL.createObjectURL(new Blob([code])));
const { port1, port2 } = new MessageChannel();
port1.postMessage(1);
worker.postMessage('here', [port2]);
port1.postMessage(2);
port1.addEventListener('message', e => console.log('doubled', e.data));
port1.start();
