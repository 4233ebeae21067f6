// Timers with five delays. Those of one delay must fire in the order in which they were set.
const assert = require('node:assert');
const N = 20;
const DELAYS = [10, 1, 20, 5, 2];

const fired = new Array(N).fill(false);
for (let id = 0; id < N; id++) {
  setTimeout(() => {
    assert.ok(id < DELAYS.length || fired[id - DELAYS.length]);
    fired[id] = true;
  }, DELAYS[id % DELAYS.length]);
}
