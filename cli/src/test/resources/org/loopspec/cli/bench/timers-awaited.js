// The problem of timers.js, with promises and a set.
const assert = require('node:assert');
const { setTimeout: sleep } = require('node:timers/promises');
const N = 20;
const DELAYS = [10, 1, 20, 5, 2];

const fired = new Set();
async function wait(id) {
  await sleep(DELAYS[id % DELAYS.length]);
  assert.ok(id < DELAYS.length || fired.has(id - DELAYS.length));
  fired.add(id);
}
for (let id = 0; id < N; id++) wait(id);
