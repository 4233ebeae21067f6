// Paused reading, a reply after the other side has ended, and a write after the end.
const net = require('net');
const server = net.createServer({ allowHalfOpen: true }, (peer) => {
  let request = '';
  peer.on('readable', () => {
    for (let chunk; (chunk = peer.read(2)); ) request += chunk + '|';
  });
  peer.on('end', () => peer.end(request));
  server.close();
});
server.listen(0, 'localhost', () => {
  const client = net.connect({ port: server.address().port });
  client.end('abcde');
  client.on('data', (reply) => console.log(String(reply)));
  client.on('end', () => client.write('late'));
  client.on('error', (error) => console.log(error.code));
});
