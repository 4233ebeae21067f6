// The launcher runs this once, to learn which classes a search with many callbacks loads.
const assert = require('node:assert');
const fs = require('node:fs/promises');
const os = require('node:os');
const path = require('node:path');

const done = [];
let count = 0;

async function work(id) {
  await fs.writeFile(path.join(os.tmpdir(), `${id}`), '');
  const seen = count;
  await fs.stat(__filename);
  count = seen + 1;
  done.push(id);
}

Promise.all([1, 2, 3, 4].map(work)).then(() => assert.ok(count <= done.length));
