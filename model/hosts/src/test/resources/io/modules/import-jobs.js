// How many microtasks pass before an import has settled.
async function count(name) {
  let jobs = 0;
  const spin = () => ++jobs < 30 && Promise.resolve().then(spin);
  Promise.resolve().then(spin);
  const report = () => console.log(name, jobs);
  import(name).then(report, report);
  await new Promise((resolve) => setImmediate(resolve));
}
(async () => {
  for (const name of ['node:os', 'node:os', './lib/lexed.cjs', './none.mjs']) await count(name);
})();
