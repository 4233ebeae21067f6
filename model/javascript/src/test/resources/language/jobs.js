// Each case prints the number of microtasks after which each of its events happens.
const cases = {
  async value(at) { await 1; at('resumed'); },
  async promise(at) { await Promise.resolve(); at('resumed'); },
  async thenable(at) { await { then(resolve) { at('then'); resolve(); } }; at('resumed'); },
  async rejection(at) { try { await Promise.reject(); } catch (e) { at('caught'); } },
  async returnPromise() { return Promise.resolve(); },
  async returnAwait() { return await Promise.resolve(); },
  async generator(at) { for await (const v of (async function* () { yield 1; yield Promise.resolve(2); })()) at(v); },
  async syncIterable(at) { for await (const v of [1, Promise.resolve(2)]) at(v); },
  async breakOut(at) { for await (const v of (async function* () { try { yield 1; } finally { at('finally'); } })()) break; },
  async breakSync() { for await (const v of [1]) break; },
  async delegate(at) { for await (const v of (async function* () { at(yield* (async function* () { yield 1; return 2; })()); })()) at(v); },
  async delegateSync(at) { for await (const v of (async function* () { yield* [1, 2]; })()) at(v); },
  queued(at) { const g = (async function* () { yield 1; return 2; })(); g.next().then(() => at(1)); g.next().then(() => at(2)); return g.next(); },
  returnAtStart: () => (async function* () {})().return(1),
  returnPromiseAtStart: () => (async function* () {})().return(Promise.resolve()),
  throwAtStart: () => (async function* () {})().throw(1),
  returnAtYield() { const g = (async function* () { yield 1; })(); g.next(); return g.return(2); },
  returnInDelegate() { const g = (async function* () { yield* (async function* () { yield 1; })(); })(); g.next(); return g.return(2); },
  returnWithoutMethod() { const g = (async function* () { yield* { [Symbol.asyncIterator]: () => ({ next: () => ({}) }) }; })(); g.next(); return g.return(2); },
  returnInSyncDelegate() { const g = (async function* () { yield* [1]; })(); g.next(); return g.return(2); },
  throwInDelegate() { const g = (async function* () { yield* (async function* () { yield 1; })(); })(); g.next(); return g.throw(2); },
  throwInSyncDelegate(at) { const g = (async function* () { yield* [1]; })(); g.next(); return g.throw(2).catch(e => at(typeof e)); },
  yieldRejection: () => (async function* () { yield Promise.reject(); })().next(),
  runsOffItsEnd: () => (async function* () {})().next(),
  bareReturn: () => (async function* () { return; })().next(),
  returnUndefined: () => (async function* () { return undefined; })().next(),
  async syncRejection(at) { for await (const v of (function* () { try { yield Promise.reject(); } finally { at('closed'); } })()); },
  thenReturnsPromise: () => Promise.resolve().then(() => Promise.resolve()),
  finallyPasses: () => Promise.resolve().finally(() => {}),
  all: () => Promise.all([1, Promise.resolve()]),
  race: () => Promise.race([1]),
};
(async () => {
  for (const name of Object.keys(cases)) {
    const events = [];
    let ticks = 0, clock = Promise.resolve();
    for (let i = 0; i < 40; i++) clock = clock.then(() => { ticks++; });
    const at = event => { events.push(event + '@' + ticks); };
    cases[name](at).then(() => at('fulfilled'), () => at('rejected'));
    await clock;
    console.log(name + ':', events.join(' '));
  }
})();
