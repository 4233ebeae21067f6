// As workers-same.js, but with a claim that fails: an update can be lost.
const assert = require('node:assert');
const fs = require('node:fs/promises');
const N = 20;
const WORKERS = N / 2;

let count = 0;

async function worker() {
  await fs.stat(__filename);
  const seen = count;
  await fs.stat(__filename);
  count = seen + 1;
}

Promise.all(Array.from({ length: WORKERS }, () => worker())).then(() => {
  assert.strictEqual(count, WORKERS);
});
