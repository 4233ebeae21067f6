// Code and scopes that exist only at run time.
const attempt = (name, action) => {
  try {
    console.log(`${name}: ${action()}`);
  } catch (error) {
    console.log(`${name}: ${error.name}`);
  }
};

attempt('direct eval', () => { let x = 1; eval('x += 2'); return x; });
attempt('eval declares', function () { eval('var fresh = 4'); return [fresh, delete fresh, typeof fresh]; });
attempt('strict eval', function () { 'use strict'; eval('var own = 1'); return typeof own; });
attempt('clash', () => { let taken; eval('var taken'); });
attempt('indirect eval', () => { const local = 1; return (0, eval)('typeof local'); });
attempt('completion', () => [eval('1; if (false) 2'), eval('try { 3 } finally { 4 }')]);
attempt('class context', () => new (class extends Array { #secret = 7; peek() { return eval('this.#secret + super.push(0)'); } })().peek());
attempt('Function', () => JSON.stringify([new Function('a', 'b = 2', 'return a + b')(1), String(Function('a', 'return a'))]));
attempt('injection', () => Function('}), (function () {'));
attempt('generator function', () => [...(function* () {}).constructor('n', 'yield n; yield n + 1')(5)]);
attempt('with', () => { const scope = { x: 1, self() { return this === scope; } }; let y = 2; with (scope) { x = y; y = self(); } return [scope.x, y]; });
attempt('unscopables', () => { const keys = 'outer'; with ([]) return keys; });
attempt('caller', function outer() { return (function inner() { return inner.caller === outer; })(); });
attempt('last match', () => /(\d+)-(\d+)/.test('a 12-34 b') && [RegExp.$2, RegExp.leftContext, RegExp.lastParen]);
attempt('call sites', () => {
  const before = Error.prepareStackTrace;
  Error.prepareStackTrace = (error, sites) => sites;
  const holder = {};
  class Thing { probe() { (function skipped() { Error.captureStackTrace(holder, skipped); })(); } }
  new Thing().probe();
  const [site] = holder.stack;
  Error.prepareStackTrace = before;
  return [site.getFunctionName(), site.getTypeName(), site.getMethodName(), site.getLineNumber(), site.isToplevel()];
});
attempt('many arguments', () => Math.max(...new Array(200000).fill(1)));

const resource = (name, fails) => ({
  [Symbol.dispose]() { console.log(`disposed ${name}`); if (fails) throw new RangeError(name); },
});
attempt('using', () => { using a = resource('a'), b = resource('b'); return 'body'; });
attempt('suppressed', () => { using c = resource('c', true); throw new TypeError(); });
(async () => {
  { await using d = resource('d'), nothing = null; }
  console.log('after await using');
})();
Promise.resolve().then(() => console.log('job 1')).then(() => console.log('job 2'));
