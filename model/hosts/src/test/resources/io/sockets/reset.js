// Closing a socket with data unread resets the other end.
const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (peer) => {
  server.close();
  peer.write('go');
  server.once('sent', () => peer.destroy());
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', () => client.write('unread', () => server.emit('sent')));
  client.on('error', (error) => console.log(error.message));
  client.on('close', (failed) => console.log('close', failed));
});
