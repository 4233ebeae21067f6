// Callbacks that share nothing. Each checks its own result, a microtask later.
const assert = require('node:assert');
const fs = require('node:fs');
const N = 20;

for (let id = 0; id < N; id++) {
  fs.stat(__filename, async (error, stats) => {
    assert.ifError(error);
    const result = await (stats.size + id);
    assert.ok(result > id);
  });
}
