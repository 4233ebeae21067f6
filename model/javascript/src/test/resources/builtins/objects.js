// Object, Reflect and Proxy.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => Object.keys({ b: 1, 2: 1, a: 1, 1: 1 }));
show(() => Object.getOwnPropertyDescriptors(Object.seal({ a: 1, get b() { return 2; } })));
show(() => [Object.isFrozen(Object.preventExtensions({})), Object.isSealed({})]);
show(() => [null, [], () => {}, /a/, new Date(0), new Map(), (function () { return arguments; })()].map((v) => ({}).toString.call(v)));
show(() => Object.fromEntries(new Map([['a', 1]])));
show(() => Object.groupBy([1, 2, 3], (n) => (n % 2 ? 'odd' : 'even')));
show(() => {
  const traps = [];
  const handler = new Proxy({}, { get: (_, name) => (traps.push(name), Reflect[name]) });
  const p = new Proxy([1], handler);
  p.push(2);
  Object.keys(p);
  return traps;
});
show(() => Object.defineProperty({}, 'a', { get() {}, value: 1 }));
show(() => {
  const a = {};
  Object.setPrototypeOf(a, a);
});
show(() => {
  'use strict';
  new Proxy({}, { set() {} }).a = 1;
});
show(() => {
  'use strict';
  delete new Proxy({}, { deleteProperty() {} }).a;
});
show(() => {
  'use strict';
  new Proxy(Object.freeze({ a: 1 }), {}).a = 2;
});
show(() => new Proxy(Object.freeze({ a: 1 }), { get() {} }).a);
show(() => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy.a;
});
