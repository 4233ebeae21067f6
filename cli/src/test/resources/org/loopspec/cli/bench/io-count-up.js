// The problem of io-counter.js, with an object that counts up.
const assert = require('node:assert');
const fs = require('node:fs');
const N = 20;

class Batch {
  sizes = new Map();
  done = 0;
  add(id, size) {
    this.sizes.set(id, size);
    this.done += 1;
    if (this.done >= N) assert.strictEqual(this.sizes.size, N);
  }
}

const batch = new Batch();
for (let id = 0; id < N; id++) fs.stat(__filename, (error, stats) => batch.add(id, stats.size));
