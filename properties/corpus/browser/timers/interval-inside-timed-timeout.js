let outerRuns = 0;
const outer = setInterval(() => {
  if (++outerRuns === 2) clearInterval(outer);
  console.log('outer');
  const set = Date.now();
  setTimeout(() => {
    console.log(Date.now() - set < 2 ? 'early' : 'timeout');
    let innerRuns = 0;
    const inner = setInterval(() => {
      if (++innerRuns === 2) clearInterval(inner);
      console.log('inner');
    }, 2);
  }, 2);
}, 0);
scheduler.postTask(() => console.log('urgent'), { priority: 'user-blocking' });
