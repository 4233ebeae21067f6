const { inspect } = require('util');
console.log(1, -0, 1e21, 5n, null, undefined, true, Symbol('s'), 'text', ['text', -0]);
console.log({}, [], { a: 1, 'b-c': 2, 3: 3, $: 4, [Symbol('k')]: 5 });
console.log({ a: { b: { c: { d: 1 } } } }, [[[[1]]]], { a: { b: { c: [] } } });
console.log(["it's", 'say "it\'s"', 'all \' " `', 'tab\t\n\\ \x01 \x7f \ud800 é 😀']);
console.log({ text: 'a line of some length that goes on\n'.repeat(3) });
console.log({ name: 'a rather long name', description: 'and a description that pushes it over', n: 1 });
console.log([{ id: 1, tags: ['a', 'b'] }, { id: 2, tags: [] }], { a: [{ b: [1] }] });
class Point { x = 1; #hidden = 2; get y() { return this.#hidden; } }
class Empty {}
class Tagged { get [Symbol.toStringTag]() { return 'Mark'; } }
console.log(new Point(), new Empty(), new Tagged(), { a: { b: { c: new Point() } } });
console.log(Object.create(null), Object.assign(Object.create(null), { a: 1 }), Object.create({ a: 1 }));
console.log(Object.create(Object.create(null)), Point.prototype, Math, JSON);
console.log({ get a() { return 1; }, set b(v) {}, get c() { return 1; }, set c(v) {} });
console.log(function named() {}, () => {}, async function a() {}, function* g() {}, async function* ag() {});
console.log(Point, class extends Point {}, Map, Math.max, Object.assign(function f() {}, { a: 1 }), console.log.bind(null));
const cycle = { name: 'outer', list: [] };
cycle.self = cycle;
cycle.list.push(cycle.list, cycle);
console.log(cycle);
console.log(new Number(-0), new String('ab'), new Boolean(true), Object(Symbol('x')), Object(1n));
console.log(new Date(0), new Date(NaN), /a\/b/gi, Object.assign(new Date(0), { a: 1 }));
console.log((function () { return arguments; })(1, 2), (function* () {})(), [][Symbol.iterator]());
const rejected = Promise.reject(3);
rejected.catch(() => {});
console.log(new Promise(() => {}), Promise.resolve({ a: 1 }), rejected, new Proxy({ a: 1 }, {}));
console.log({ [inspect.custom]: (depth, options, show) => `custom ${depth} ${show([1], options)}` });
console.log([{ [inspect.custom]: () => ({ replaced: true }) }, { [inspect.custom]: () => 'two\nlines' }]);
const sample = { z: [1, 2, { deep: { deeper: 1 } }], a: 'text', get g() { return 1234567.891234; } };
for (const options of [{ depth: 0 }, { depth: null }, { compact: false }, { compact: 1 }, { compact: true, breakLength: 20 },
  { breakLength: Infinity }, { sorted: true }, { getters: true, numericSeparator: true }, { colors: true },
  { maxArrayLength: 1, maxStringLength: 2 }]) console.log(inspect(sample, options));
console.log(inspect([1], true), inspect(sample, false, 1), inspect(new Proxy({}, {}), { showProxy: true }));
inspect.defaultOptions.depth = 0;
console.log(sample);
function Bare() {}
Bare.prototype = Object.create(null);
console.log(new Bare());
