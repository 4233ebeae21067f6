// An explicit undefined resets the exit code, except on Node 10.
process.exitCode = 3;
process.on('exit', (code) => console.log('exit', code));
process.exit(undefined);
