const fs = require('fs/promises');
let shown;
async function load(path) {
  await fs.stat(path);
  shown = path;
}
load('.');
load(__filename);
process.on('exit', () => (process.exitCode = +(shown === '.')));
