const assert = require('node:assert');
const fs = require('node:fs/promises');
const { tmpdir } = require('node:os');

async function save(id) {
  const file = `${tmpdir()}/${id}.json`;
  await fs.writeFile(`${file}.tmp`, String(id));
  await fs.rename(`${file}.tmp`, file);
  assert.equal(await fs.readFile(file, 'utf8'), String(id));
}
for (let id = 0; id < 12; id++) save(id);
