const fs = require('fs');
const folder = require('os').tmpdir() + '/out';
function ensure() {
  fs.access(folder, (missing) => {
    if (missing) fs.mkdir(folder, require('assert').ifError);
  });
}
ensure();
setTimeout(ensure, 20);
