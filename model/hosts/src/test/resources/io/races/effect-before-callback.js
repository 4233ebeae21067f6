// A trip can have its effect while the script that started it is still running.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/loopspec-');
fs.rmdir(dir, () => console.log('removed', fs.existsSync(dir)));
console.log(fs.existsSync(dir));
