const a = { b: {}, n: null, f() {} }, key = 'k', five = 5;
let nothing;
class Base { #p; #m() {} static p(o) { return o.#p; } static w(o) { o.#p = 1; } }
const attempts = [
  () => missing, () => { 'use strict'; missing = 1; }, () => { early; let early; }, () => { five = 1; },
  () => { (() => late)(); const late = 1; }, () => { switch (1) { case 0: let skipped; case 1: skipped; } },
  () => a.b.c(), () => a[key](), () => a['b'](), () => a.f()(), () => a.f().x, () => five(), () => a?.b?.c(), () => a[0](),
  () => a.n.x, () => { nothing.x = 1; }, () => nothing[key], () => new a.b(), () => new a.f(), () => [].x(), () => 'a'.x(),
  () => (function () {})()(), () => ({}).x(), () => (a.n || five)(), () => Base(), () => Base.p({}), () => Base.w({}),
  () => { const { x } = nothing; }, () => { const { x } = a.n; }, () => { const {} = null; }, () => { const { x } = a.f(); },
  () => { const { x: { y } } = a; }, () => (({ x }) => {})(), () => (({ x }) => {})(null), () => (([x]) => {})(), () => (([x]) => {})(1),
  () => { const [x] = nothing; }, () => { const [x] = a; }, () => { const [x] = a.b; }, () => { const [x] = a.f(); }, () => { const [x] = a.n; },
  () => { for (const x of five); }, () => { for (const x of a.n); }, () => { for (const x of a.f()); }, () => { for (const x of undefined); },
  () => { const [x] = {}; }, () => { const [x] = 5; }, () => { const [x] = Number(); }, () => { let x; [x] = a; },
  () => Math.max(1, `${Symbol()}${missing}`),
  () => [...a], () => [...nothing], () => a.f(...five), () => a.f(...nothing), () => 'x' in five, () => a instanceof five, () => 1n + 1,
  () => { class C extends five {} }, () => new (class extends Base { constructor() { this.x; } })(),
  () => new (class extends Base { constructor() { super(); super(); } })(),
  () => { 'use strict'; Object.freeze({ x: 1 }).x = 2; }, () => `${Symbol()}`,
  ...[{}, undefined].flatMap((o) => class Branded {
    #f; #m() {} get #g() {} static #s() {}
    static all = [() => o.#m(), () => o.#g, () => { o.#g = 1; }, () => o.#s(), () => { o.#f = 1; }];
  }.all),
  () => new Proxy(new Map(), {}).get(1),
  () => class { #m() {} static f(o) { o.#m(); } }.f({}),
];
for (const attempt of attempts) {
  try { attempt(); console.log('nothing thrown'); } catch (e) { console.log(e.name + ': ' + e.message); }
}
