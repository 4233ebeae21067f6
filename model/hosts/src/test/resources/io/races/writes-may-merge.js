// TCP keeps no boundaries: two writes may arrive as one chunk or as two.
const net = require('net');
const server = net.createServer((peer) => {
  peer.on('data', (chunk) => {
    console.log(String(chunk));
    if (chunk.includes('b')) peer.end();
  });
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    client.write('a');
    client.write('b');
  });
  client.resume();
});
