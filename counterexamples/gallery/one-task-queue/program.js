const port = new MessageChannel();
port.port1.onmessage = () => console.log('port');
port.port2.postMessage(0);
addEventListener('message', event => {
  if (event.data !== 'posted') return;
  console.log('posted');
});
postMessage('posted');
