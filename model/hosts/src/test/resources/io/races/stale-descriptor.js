// A second close fails, unless the number has gone to another file by then.
const fs = require('fs');
const stale = fs.openSync(__filename, 'r');
fs.closeSync(stale);
fs.open(__filename, 'r', (error, fd) => fs.fstat(fd, (error) => console.log(error ? error.code : 'ok')));
try {
  fs.closeSync(stale);
  console.log('closed');
} catch (error) {
  console.log(error.code);
}
