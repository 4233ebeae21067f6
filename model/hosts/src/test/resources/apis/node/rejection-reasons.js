// A reason that is not an error is wrapped in one.
Error.stackTraceLimit = 0;
process.on('uncaughtException', (error, origin) => console.log(error, String(error), error.constructor.name, origin));
Promise.reject('bad');
Promise.reject({ a: 1 });
