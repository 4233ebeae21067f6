// fetch reaches the program's own server: a redirect, a compressed body, an abort, and a port that has closed.
const http = require('http');
const zlib = require('zlib');

const server = http.createServer((request, response) => {
  if (request.url === '/old') response.writeHead(307, { location: '/new' }).end();
  else if (request.url === '/never') response.write('start');
  else request.pipe(zlib.createGzip()).pipe(response.setHeader('content-encoding', 'gzip'));
});
server.listen(0, '127.0.0.1', async () => {
  const origin = `http://127.0.0.1:${server.address().port}`;
  const moved = await fetch(`${origin}/old`, { method: 'PUT', body: '{"a":1}' });
  console.log(moved.status, moved.redirected, await moved.json());
  const stop = new AbortController();
  const endless = await fetch(`${origin}/never`, { signal: stop.signal });
  setImmediate(() => stop.abort());
  await endless.text().catch((error) => console.log(error.name));
  server.closeAllConnections();
  await new Promise((resolve) => server.close(() => setTimeout(resolve, 50)));
  await fetch(origin).catch((error) => console.log(error.message, error.cause.code));
});
