const fs = require('node:fs/promises');

let shown;
const folder = fs.stat(__dirname).then(() => { shown = 'folder'; });
const file = fs.stat(__filename).then(() => { shown = 'file'; });

Promise.all([folder, file]).then(() => {
  console.log('showing the', shown);
  process.exitCode = shown === 'file' ? 0 : 1;
});
