// A read may fill its buffer long before it calls back.
const fs = require('fs');
const file = require('os').tmpdir() + '/letter';
fs.writeFileSync(file, 'a');
const letter = Buffer.alloc(1);
fs.read(fs.openSync(file, 'r'), letter, 0, 1, 0, () => console.log(letter[0]));
console.log(letter[0]);
