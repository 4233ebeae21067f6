const assert = require('node:assert');
const { test } = require('node:test');
const { anyTime } = require('loopspec');

let owner;
const db = {
  read: () => anyTime().then(() => owner),
  write: (name) => anyTime().then(() => (owner = name)),
};

async function book(name) {
  if (await db.read()) return false;
  await db.write(name);
  return true;
}

test('a seat is sold once', async () => {
  const first = book('ada');
  await new Promise((resolve) => setTimeout(resolve, 20));
  assert.equal(await book('bob'), false, 'sold twice');
  await first;
});
