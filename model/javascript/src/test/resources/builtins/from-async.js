// The microtask in which Array.fromAsync settles, for each kind of source.
let tick = 0;
(function count() {
  if (++tick < 30) Promise.resolve().then(count);
})();

const report = (name, promise) =>
  promise.then(
    (array) => console.log(tick, name, array.join()),
    (error) => console.log(tick, name, 'rejected:', error),
  );
async function* generated() {
  try {
    yield 1;
    yield 2;
  } finally {
    console.log(tick, 'closed');
  }
}

report('empty', Array.fromAsync([]));
report('iterable', Array.fromAsync([1, Promise.resolve(2)]));
report('array-like', Array.fromAsync({ length: 2, 0: 1, 1: Promise.resolve(2) }));
report('generator', Array.fromAsync(generated()));
report('mapped', Array.fromAsync(generated(), async (n) => n * 2));
report('mapped array-like', Array.fromAsync({ length: 2 }, (_, i) => i));
report('failed mapping', Array.fromAsync(generated(), () => Promise.reject('no')));
report('failed element', Array.fromAsync([Promise.reject('no')]));

function reportBroken(name, next) {
  const iterator = { next, return: () => (console.log(tick, name, 'closed'), {}) };
  report(name, Array.fromAsync({ [Symbol.asyncIterator]: () => iterator }));
}
reportBroken('next rejects', () => Promise.reject('no'));
reportBroken('next throws', () => {
  throw 'no';
});
reportBroken('value throws', () => ({
  get value() {
    throw 'no';
  },
}));
