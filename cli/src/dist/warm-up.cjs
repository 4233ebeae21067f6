// The launcher runs this once, to learn which classes a program on Node's own library loads. It has a race, so that
// the classes which explain one are loaded too.
const assert = require('node:assert');
const fs = require('node:fs');
const http = require('node:http');

['crypto', 'url', 'util', 'zlib'].forEach((name) => require(name));

let size = 0;
fs.stat(__filename, (error, stats) => (size = stats.size));
const server = http.createServer((request, response) => response.end(Buffer.from(`${size}`)));
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.on('end', () => server.close()).pipe(process.stdout);
    assert.ok(size > 0);
  });
});
