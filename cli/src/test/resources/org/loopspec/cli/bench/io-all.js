// The problem of io-counter.js, with whole files and Promise.all.
const assert = require('node:assert');
const fs = require('node:fs/promises');
const N = 20;

const files = new Array(N).fill(__filename);
Promise.all(files.map((file) => fs.readFile(file, 'utf8'))).then((texts) => {
  assert.ok(texts.every((text) => text.length > 0));
});
