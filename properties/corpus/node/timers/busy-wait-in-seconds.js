// A busy-wait that is written in seconds makes the timer due.
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
const start = Date.now();
while ((Date.now() - start) / 1000 < 0.01);
