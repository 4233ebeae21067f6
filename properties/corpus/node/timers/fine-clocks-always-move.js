// Two readings of a fine clock differ, even within one millisecond.
const { performance } = require('perf_hooks');
const start = performance.now();
const startNanos = process.hrtime.bigint();
console.log(performance.now() > start, Number(process.hrtime.bigint() - startNanos) / 1e6 > 0);
