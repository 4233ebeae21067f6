// The problem of io-apart.js, with promises and a line of output each.
const assert = require('node:assert');
const fs = require('node:fs/promises');
const N = 20;

for (let id = 0; id < N; id++) {
  fs.stat(__filename).then(({ size }) => {
    assert.ok(size + id > id);
    console.log('checked', id);
  });
}
