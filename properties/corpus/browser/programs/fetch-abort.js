// A fetch races with the timer that aborts it.
const controller = new AbortController();
const timer = setTimeout(() => controller.abort(), 200);
fetch('sum.worker.js', { signal: controller.signal })
  .then(r => { console.log(r.status); return r.text(); })
  .then(t => console.log(t.length > 10))
  .catch(e => console.log(e.name))
  .finally(() => clearTimeout(timer));
