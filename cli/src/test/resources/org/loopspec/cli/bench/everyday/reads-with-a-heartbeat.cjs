const fs = require('node:fs/promises');

const heartbeat = setInterval(() => console.log('working'), 1000);
Promise.all(Array.from({ length: 25 }, () => fs.readFile(__filename))).finally(() => clearInterval(heartbeat));
