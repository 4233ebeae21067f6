// A write that the kernel cannot take waits for the reader, and a shutdown waits for the write.
const net = require('net');

const SIZE = 12 << 20;
const server = net.createServer((socket) => {
  let received = 0;
  server.close();
  setTimeout(() => {
    console.log('reading');
    socket.on('data', (data) => (received += data.length)).on('end', () => console.log('end', received === SIZE));
  }, 20);
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('write', client.write(Buffer.alloc(SIZE), () => console.log('written')));
    client.end(() => console.log('finished'));
  });
});
