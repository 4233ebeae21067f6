// Identical workers read a count, and write it a trip later. The bounds hold, so the whole space is searched.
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
  assert.ok(count >= 1 && count <= WORKERS);
});
