// Node has a warning listener of its own, and drops deprecations on request.
console.log(process.listenerCount('warning'));
process.removeAllListeners('warning');
process.on('warning', (warning) => console.log(warning.name, warning.message));
process.emitWarning('first', 'DeprecationWarning');
process.noDeprecation = true;
process.emitWarning('second', 'DeprecationWarning');
process.env.RETRIES = 3;
process.nextTick(() => console.log(typeof process.env.RETRIES));
