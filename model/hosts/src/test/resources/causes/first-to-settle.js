const { promises } = require('fs');
const answer = promises.stat('.');
const timeout = require('timers/promises').setTimeout(20);
Promise.race([answer, timeout]).then((value) => (process.exitCode = value ? 0 : 1));
