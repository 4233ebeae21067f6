// Maps, Sets and iterators, changed while they are gone through.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => [...new Map([[NaN, 1], [-0, 2], [NaN, 3], ['0', 4]])].join(' '));
show(() => {
  const s = new Set([1, 2, 3]);
  const seen = [];
  for (const x of s) { seen.push(x); s.delete(x + 1); if (x < 6) s.add(x + 3); }
  return seen;
});
show(() => {
  const s = new Set();
  for (let i = 0; i < 100; i++) s.add(i);
  const it = s.values();
  it.next();
  for (let i = 0; i < 98; i++) s.delete(i);
  s.add('last');
  return [...it];
});
show(() => {
  const m = new Map([[1, 1]]);
  const it = m.keys();
  it.next();
  m.clear();
  m.set(2, 2);
  return [...it];
});
show(() => {
  const m = new Map();
  for (let i = 0; i < 500; i++) { m.set(i, i); if (m.size > 3) m.delete(m.keys().next().value); }
  return [...m.keys()];
});
show(() => ['union', 'intersection', 'difference', 'symmetricDifference'].map((name) => [...new Set([1, 2, 3])[name](new Set([3, 2, 4]))]));
show(() => {
  function* naturals() { try { for (let n = 0; ; ) yield n++; } finally { console.log('closed'); } }
  return naturals().filter((n) => n % 2).drop(1).flatMap((n) => [n, -n]).take(3).toArray();
});
show(() => {
  const key = {};
  return [new WeakMap([[key, 1]]).get(key), new WeakSet().has(key), new WeakRef(key).deref() === key];
});
show(() => new WeakMap().set(1, 1));
show(() => new Map([1]));
show(() => Map.prototype.get.call(new Set()));
show(() => {
  const registry = new FinalizationRegistry(() => {}), token = {};
  return [registry.register({}, 1, token), registry.unregister(token), registry.unregister(token), String(registry)];
});
show(() => new FinalizationRegistry());
show(() => new FinalizationRegistry(() => {}).register(1));
show(() => new FinalizationRegistry(() => {}).unregister(1));
