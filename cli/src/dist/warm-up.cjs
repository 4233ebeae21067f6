// The launcher runs this once, to learn which classes a program on Node's own library loads.
const { Readable } = require('node:stream');

require('node:http').createServer();
Readable.from([Buffer.from(require('node:fs').statSync(__filename).size.toString())]).pipe(process.stdout);
