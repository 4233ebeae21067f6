// A write takes its bytes at some moment in flight: before, between or after the two changes.
const fs = require('fs');
const file = require('os').tmpdir() + '/letters';
const letters = Buffer.from('ab');
fs.write(fs.openSync(file, 'w'), letters, () => console.log(fs.readFileSync(file, 'utf8')));
letters[0] = 88;
letters[1] = 89;
