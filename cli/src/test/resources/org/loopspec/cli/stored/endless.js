setTimeout(() => console.log('once'), 100);
setInterval(() => {}, 10);
setImmediate(() => console.log('immediate'));
