const assert = require('node:assert');
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const done = new Map();
async function job(id) {
  await sleep(Math.floor(Math.random() * 50) + 10);
  done.set(id, true);
}
Promise.all(Array.from({ length: 20 }, (_, id) => job(id))).then(() => assert.equal(done.size, 20));
