const jobs = async count => { while (count--) await null; };
(async () => {
  for (const read of [() => new Response('a').text(), () => new Blob(['b']).text(), () => fetch('data:,c').then(response => response.text())]) {
    const reading = read().then(console.log);
    await jobs(20);
    console.log('microtasks are over');
    await reading;
  }
  const controller = new AbortController();
  const response = await fetch('data:,d', { signal: controller.signal });
  controller.abort();
  await response.text().catch(error => console.log(error.name));
  console.log(new Request('/a?b').url.replace(location.origin, ''), new URL('b', 'http://a/c/d').href);
  for (const value of [document.body, new Event('x'), new URL('http://a'), window]) {
    try { structuredClone(value); } catch (error) { console.log(error.name); }
  }
  performance.mark('start');
  console.log(performance.measure('all', 'start').duration >= 0, performance.getEntriesByType('mark').length);
})();
