// A worker's busy-wait does not hold up the page's timers.
const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = () => {
  postMessage('working');
  const end = Date.now() + 120;
  while (Date.now() < end) {}
  postMessage('done');
}`], { type: 'text/javascript' })));
worker.onmessage = e => { console.log(e.data); if (e.data === 'working') setTimeout(() => console.log('page is responsive'), 30); };
worker.postMessage('go');
