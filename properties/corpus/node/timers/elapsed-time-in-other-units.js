// However elapsed time is scaled or rounded, a 20 ms timer has taken more than 10 ms.
const start = Date.now();
const startNanos = process.hrtime.bigint();
setTimeout(() => {
  const elapsed = Date.now() - start;
  console.log(elapsed / 1000 > 0.01, Math.floor(elapsed / 10) >= 1, Math.abs(start - Date.now()) > 10);
  console.log(Math.max(0, 10 - elapsed), 1.5 - elapsed * 0.5 < 0, Number.isInteger(elapsed));
  console.log((process.hrtime.bigint() - startNanos) / 1000000n > 10n);
  console.log([start, Date.now()].sort((a, b) => b - a)[1] === start);
}, 20);
