// A write before the connection is made keeps the buffer, not its bytes.
const net = require('net');
const server = net.createServer((peer) => {
  let text = '';
  peer.on('data', (data) => (text += data));
  peer.on('end', () => {
    console.log(text);
    server.close();
  });
});
server.listen(0, '127.0.0.1', () => {
  const buffer = Buffer.from('first');
  net.connect(server.address().port, '127.0.0.1').end(buffer);
  buffer.write('later');
});
