const assert = require('node:assert');
const fs = require('node:fs/promises');

class Mutex {
  #waiting = [];
  #locked = false;
  async lock() {
    if (this.#locked) await new Promise((resolve) => this.#waiting.push(resolve));
    this.#locked = true;
  }
  unlock() {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#locked = false;
  }
}

const mutex = new Mutex();
let balance = 0;
async function deposit(amount) {
  await fs.stat('.');
  await mutex.lock();
  const before = balance;
  await fs.stat('.');
  balance = before + amount;
  mutex.unlock();
}
Promise.all([1, 2, 3, 4, 5, 6].map(deposit)).then(() => assert.equal(balance, 21));
