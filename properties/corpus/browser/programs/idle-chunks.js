// Idle work goes on while there is time.
const jobs = ['a', 'b', 'c'];
function work(deadline) {
  while (jobs.length && (deadline.timeRemaining() > 1 || deadline.didTimeout)) console.log(jobs.shift());
  if (jobs.length) requestIdleCallback(work, { timeout: 100 });
  else console.log('done');
}
requestIdleCallback(work, { timeout: 100 });
