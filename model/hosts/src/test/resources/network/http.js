// Keep-alive, a streamed body, an upgrade, a reset, and a request that takes too long.
const { once } = require('events');
const http = require('http');
const net = require('net');
const { text } = require('stream/consumers');

const options = { headersTimeout: 300, requestTimeout: 300, connectionsCheckingInterval: 50 };
const server = http.createServer(options, (request, response) => {
  if (request.url === '/reset') request.socket.resetAndDestroy();
  else request.pipe(response);
});
server.on('upgrade', (request, socket) => socket.end('HTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\nhi'));
server.listen(0, async () => {
  const { port } = server.address();
  const agent = new http.Agent({ keepAlive: true });
  const ask = (path, headers, body) => http.request({ port, agent, path, headers, method: 'POST' }).end(body);
  for (const body of ['one', 'x'.repeat(200000)]) {
    const request = ask('/', {}, body);
    const [response] = await once(request, 'response');
    console.log(response.statusCode, (await text(response)) === body, request.reusedSocket);
  }
  const [, socket, head] = await once(ask('/', { connection: 'upgrade', upgrade: 'x' }), 'upgrade');
  console.log(head + (await text(socket)));
  console.log((await once(ask('/reset'), 'error'))[0].code);
  const slow = net.connect(port, () => slow.write('GET / HTTP/1.1\r\n'));
  console.log((await text(slow)).split('\r\n')[0]);
  server.close();
});
