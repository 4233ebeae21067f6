setTimeout(() => console.log('slow'), 1000);
setTimeout(() => console.log('quick'), 0);
setImmediate(() => console.log('immediate'));
