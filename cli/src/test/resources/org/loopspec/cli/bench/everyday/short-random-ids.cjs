const assert = require('node:assert');
const fs = require('node:fs/promises');

const users = new Map();
async function signUp() {
  const user = { id: 'u_' + Math.random().toString(36).slice(2, 10), at: new Date().toISOString() };
  await fs.stat('.');
  users.set(user.id, user);
}
Promise.all(Array.from({ length: 12 }, signUp)).then(() => assert.equal(users.size, 12));
