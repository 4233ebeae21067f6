// The problem of workers-same.js, with a shared object and workers that give a result.
const assert = require('node:assert');
const fs = require('node:fs/promises');
const N = 20;

const store = { count: 0 };
const jobs = [];
for (let i = 0; i < N / 2; i++) {
  jobs.push(
    fs.stat(__filename).then(() => {
      const seen = store.count;
      return fs.stat(__filename).then(() => {
        store.count = seen + 1;
        return true;
      });
    }),
  );
}
Promise.allSettled(jobs).then(() => assert.ok(store.count >= 1 && store.count <= N / 2));
