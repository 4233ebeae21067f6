const expiry = Date.now() + 100;
setTimeout(() => {
  if (Date.now() < expiry) {
    process.exitCode = Date.now() < expiry ? 0 : 1;
  }
}, 50);
