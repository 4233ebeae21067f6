// As workers-same.js, but each worker leaves its id with what it writes.
const assert = require('node:assert');
const fs = require('node:fs/promises');
const N = 20;
const WORKERS = N / 2;

let count = 0;
let writer = -1;

async function worker(id) {
  await fs.stat(__filename);
  const seen = count;
  await fs.stat(__filename);
  count = seen + 1;
  writer = id;
}

Promise.all(Array.from({ length: WORKERS }, (_, id) => worker(id))).then(() => {
  assert.ok(count >= 1 && count <= WORKERS && writer >= 0);
});
