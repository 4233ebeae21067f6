// One request to a server of the program's own, and its answer.
const http = require('node:http');

const server = http.createServer((request, response) => response.end('hello'));
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.on('data', (chunk) => console.log(String(chunk))).on('end', () => server.close());
  });
});
