// A port that closes itself still delivers the messages that were waiting.
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(data);
  port2.close();
};
port2.on('close', () => console.log('closed'));
port1.postMessage('first');
port1.postMessage('second');
