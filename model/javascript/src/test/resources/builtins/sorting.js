// Each engine has its own sequence of comparisons. It shows in the result when the comparator is inconsistent.
let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const digest = (hash, number) => (hash * 31 + number) % 1000003;

const lists = {
  shuffled: () => random(1000),
  rising: (i) => (random(40) ? i : random(1000)),
  saws: (i) => (i % 150) * (i % 600 < 300 ? 1 : -1),
};
const comparators = {
  consistent: (a, b) => a - b,
  boolean: (a, b) => a > b,
  undecided: (a, b) => (a % 9 && b % 9 ? a - b : NaN),
  fickle: (a, b) => (random(20) ? a - b : b - a),
};

for (const length of [5, 40, 100, 333, 2500]) {
  for (const make of [(list) => list, (list) => Int32Array.from(list)]) {
    const digests = [];
    for (const element of Object.values(lists)) {
      for (const compare of Object.values(comparators)) {
        let calls = 0;
        seed = length;
        const sorted = make(Array.from({ length }, (_, i) => element(i))).sort((a, b) => {
          calls = digest(digest(calls, a), b);
          return compare(a, b);
        });
        digests.push(sorted.reduce(digest, calls));
      }
    }
    console.log(`${length}: ${digests.join(' ')}`);
  }
}
