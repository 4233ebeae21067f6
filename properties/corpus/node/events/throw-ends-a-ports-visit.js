// After a handled throw, the port's next message waits for the next turn.
process.on('uncaughtException', (error) => console.log('caught', error.message));
const { port1, port2 } = new MessageChannel();
port2.on('message', (text) => {
  console.log(text);
  if (text === 'second') return port2.close();
  setImmediate(() => console.log('immediate'));
  throw new Error(text);
});
port1.postMessage('first');
port1.postMessage('second');
