const assert = require('node:assert');
const fs = require('node:fs');

let left = 25;
const lengths = {};
for (let i = 0; i < 25; i++) {
  fs.readFile(__filename, 'utf8', (error, text) => {
    lengths['file' + i] = text.length;
    left -= 1;
    if (!left) assert.equal(lengths.file3, text.length);
  });
}
