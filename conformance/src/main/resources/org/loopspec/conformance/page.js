// Runs in a page before its own scripts. It keeps the calls of the console, which queues nothing, and pauses at random.
(() => {
  const [seed, ...lengths] = (new URLSearchParams(location.search).get('noise') ?? '').split(' ').map(Number);
  if (window === top) window.loopspecCalls = [];
  const calls = top.loopspecCalls;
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

  /** A value as source text. What is not plain data stands as its string, or else cannot be told. */
  function literal(value, holders = []) {
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value !== 'symbol' && Object(value) !== value) return String(value);
    const inner = (key) => literal(value[key], [...holders, value]);
    if (holders.includes(value)) return 'loopspecCannotTell';
    if (Array.isArray(value)) return `[${[...value.keys()].map(inner)}]`;
    if (Object.getPrototypeOf(value) === Object.prototype && !Object.hasOwn(value, 'toString')) {
      return `{${Object.keys(value).map((key) => `${JSON.stringify(key)}: ${inner(key)}`)}}`;
    }
    const text = Object.getPrototypeOf(value) === null ? '[object Object]' : String(value);
    const isData = /^\[object (Object|Map|Set|WeakMap|WeakSet|Promise)\]$/.test(text);
    return holders.length > 0 || isData ? 'loopspecCannotTell' : JSON.stringify(text);
  }

  for (const method of ['log', 'info', 'debug', 'dir', 'table', 'count', 'countReset', 'group', 'groupCollapsed', 'groupEnd']) {
    console[method] = (...values) => {
      calls.push(`console.${method}(${values.map((value) => literal(value))});\n`);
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

  /** A point at which a click has this element as its target, or null. An empty one gets a size that the DOM cannot see. */
  window.loopspecAim = (selector) => {
    const element = document.querySelector(selector);
    if (!element) return null;
    if (element.offsetWidth === 0 || element.offsetHeight === 0) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${selector} { padding: 8px }`);
      document.adoptedStyleSheets.push(sheet);
    }
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const points = [[x + width / 2, y + height / 2], [x + 2, y + 2], [x + width - 2, y + height - 2]];
    return points.find((point) => document.elementFromPoint(...point) === element) ?? null;
  };
})();
