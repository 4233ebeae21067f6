const fs = require('fs');
fs.stat('.', () => console.log('stat 1'));
fs.stat('.', () => console.log('stat 2'));
