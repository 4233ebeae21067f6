// Two unordered writes can each win, or leave a mixture: both truncate before either writes.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/loopspec-');
const file = dir + '/a';
fs.writeFile(file, 'long text', () => {});
fs.writeFile(file, 'tiny', () => {});
process.on('exit', () => {
  console.log(fs.readFileSync(file, 'utf8'));
  fs.unlinkSync(file);
  fs.rmdirSync(dir);
});
