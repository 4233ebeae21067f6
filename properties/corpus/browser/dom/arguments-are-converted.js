const calls = {
  timeout: (x) => typeof AbortSignal.timeout(x),
  delay: (x) => scheduler.postTask(() => {}, { delay: x, signal: AbortSignal.abort('aborted') }),
  transfer: (x) => structuredClone(1, { transfer: x }),
  postMessage: (x) => new MessageChannel().port1.postMessage(1, x),
  attributeFilter: (x) => new MutationObserver(() => {}).observe(document, { attributeFilter: x }),
  method: (x) => new Request('/a', { method: x }).method,
  slice: (x) => new Blob(['abc']).slice(x).size,
  query: (x) => new URLSearchParams(x),
};
(async () => {
  for (const [name, call] of Object.entries(calls)) {
    const results = [];
    for (const value of [undefined, null, -1, 1.5, NaN, 'a', 'trace', {}, [], [1]]) {
      try {
        results.push(String(await call(value)));
      } catch (error) {
        results.push(error.name ?? error);
      }
    }
    console.log(name, results.join(' '));
  }
})();
