// The count of calls is raced for too, to no effect.
const fs = require('fs');
let shown, calls = 0;
const counted = (callback) => () => (calls++, callback());
fs.stat('.', counted(() => (shown = 'folder')));
fs.stat(__filename, counted(() => (shown = 'file')));
process.on('exit', () => (process.exitCode = shown === 'file' && calls === 2 ? 0 : 1));
