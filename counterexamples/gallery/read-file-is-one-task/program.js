const fs = require('fs');
fs.stat('.', () => console.log('stat'));
setImmediate(() => console.log('immediate'));
