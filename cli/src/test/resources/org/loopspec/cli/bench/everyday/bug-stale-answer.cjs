const assert = require('node:assert');
const fs = require('node:fs/promises');
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let shown;
const search = (query) => fs.readFile(__filename).then(() => (shown = query));
const noise = Array.from({ length: 40 }, (_, i) => sleep(i % 5).then(() => fs.stat('.')));
Promise.all([search('a'), sleep(20).then(() => search('ab')), ...noise]).then(() => assert.equal(shown, 'ab'));
