// Runs in a page before its own scripts. It keeps the console's lines, which queues nothing, and pauses at random.
(() => {
  const [seed, ...lengths] = (new URLSearchParams(location.search).get('noise') ?? '').split(' ').map(Number);
  if (window === top) window.loopspecLines = [];
  const lines = top.loopspecLines;
  const clock = performance.now.bind(performance);
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const chance = lengths.length === 0 ? 0 : 0.05 + 0.3 * random();
  let left = 12;

  function pause() {
    if (random() < chance && left-- > 0) {
      const end = clock() + lengths[Math.floor(random() * lengths.length)] * (0.5 + random());
      while (clock() < end);
    }
  }

  function format([first, ...rest]) {
    const fill = (specifier) => {
      if (rest.length === 0) return specifier;
      const value = rest.shift();
      return { '%c': '', '%d': parseInt(value), '%i': parseInt(value), '%f': parseFloat(value) }[specifier] ?? String(value);
    };
    const head = typeof first === 'string' ? first.replace(/%[sdifoOc]/g, fill) : first;
    return [head, ...rest].map(String).join(' ');
  }

  for (const method of ['log', 'info', 'debug']) {
    console[method] = (...values) => {
      lines.push((values.length === 0 ? '' : format(values)) + '\n');
      pause();
    };
  }
  for (const method of chance === 0 ? [] : ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    window[method] = new Proxy(window[method], {
      apply(target, self, args) {
        const id = Reflect.apply(target, self, args);
        pause();
        return id;
      },
    });
  }
})();
