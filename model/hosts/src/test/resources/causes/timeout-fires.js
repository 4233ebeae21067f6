const fs = require('fs');
const timeout = setTimeout(() => process.exit(1), 50);
fs.stat('.', () => clearTimeout(timeout));
