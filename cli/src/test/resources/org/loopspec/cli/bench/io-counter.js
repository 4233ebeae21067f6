// Callbacks that each fill a slot of their own, and share a count. The last one checks that no slot is empty.
const assert = require('node:assert');
const fs = require('node:fs');
const N = 20;

const sizes = new Array(N).fill(0);
let pending = N;
for (let id = 0; id < N; id++) {
  fs.stat(__filename, (error, stats) => {
    assert.ifError(error);
    sizes[id] = stats.size;
    if (--pending === 0) assert.ok(sizes.every((size) => size > 0));
  });
}
