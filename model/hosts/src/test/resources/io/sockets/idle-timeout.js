// An idle timer only tells, and a port can be held once.
const net = require('net');
const server = net.createServer((peer) => peer.resume());
server.listen(0, () => {
  const { port } = server.address();
  net.createServer().listen(port).on('error', (error) => console.log(error.code, error.syscall));
  const client = net.connect(port, '127.0.0.1', () => {
    client.setTimeout(20, () => {
      console.log('timeout', client.destroyed, client.readyState);
      client.destroy();
      server.close(() => console.log('server closed'));
    });
  });
});
