// The launcher runs this once, to learn which classes an everyday answer loads.
const assert = require('node:assert');
const fs = require('node:fs');
const { EventEmitter } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');

class Counter extends EventEmitter {
  #seen = new Map();
  add(name, ...rest) {
    this.#seen.set(name, rest.length);
    this.emit('added', name);
  }
}

async function work(counter, { names = [] }) {
  for (const name of names.map((text) => text.toUpperCase())) {
    counter.add(`${name}!`, await name);
  }
  try {
    await Promise.all([sleep(5), Promise.reject(new Error('no'))]);
  } catch (error) {
    assert.strictEqual(error.message, 'no');
  } finally {
    console.log({ names }, JSON.stringify([...new Set(names)]), Math.max(1, 2.5), Object.keys(names).join());
  }
}

const start = Date.now();
const interval = setInterval(() => clearInterval(interval), 1);
fs.stat(__filename, () => assert.ok(Date.now() - start >= 0));
process.once('beforeExit', () => Array.from({ length: 1 }, () => fs.promises.readFile(__filename, 'utf8')));
for (let i = 0; i < 2; i++) assert.ok(i < 2);
work(new Counter().on('added', console.log), { names: ['a'] });
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
process.nextTick(() => queueMicrotask(() => new Promise((resolve) => resolve()).then(() => {})));
