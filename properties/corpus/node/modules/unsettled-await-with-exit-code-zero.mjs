// From Node 22, an exit code of 0 does not hide an await that never settled.
process.exitCode = 0;
process.on('exit', (code) => console.log('exit', code));
await new Promise(() => {});
