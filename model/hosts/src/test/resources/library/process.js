const assert = require('assert');

for (const name of ['child_process', 'cluster', 'dgram', 'http2', 'https', 'tls', 'v8', 'vm', 'constants']) require(name);
console.log(typeof require('child_process').spawn, typeof process.setuid, typeof process.features, process.umask(0o77) >= 0);

try {
  assert.ok(1 === 2);
} catch (error) {
  console.log(error.stack.split('\n    at')[0]);
}

const alive = setInterval(() => {}, 1000);
process.once('SIGTERM', (...signal) => {
  console.log(signal);
  clearInterval(alive);
});
process.kill(process.pid, 'SIGTERM');
console.log('sent');
