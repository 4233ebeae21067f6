class Point { x = 1; get y() { return 2; } }
const shared = { n: 1 };
const original = { point: new Point(), list: [shared, , shared], get computed() { return 3; }, date: new Date(0),
  pattern: /a/g, map: new Map([[shared, new Set([1n])]]), box: Object('s'), bytes: Uint8Array.of(1, 2) };
original.self = original;
const copy = structuredClone(original);
console.log(copy, copy.list[0] === copy.list[2], copy.list[0] === shared);
const error = structuredClone(Object.assign(new RangeError('far', { cause: 'why' }), { code: 1 }));
console.log(error instanceof RangeError, error.message, error.cause, error.code);
for (const value of [() => 1, Symbol('s'), new WeakMap(), { nested: Promise.resolve() }, new Proxy({}, {})]) {
  try { structuredClone(value); } catch (refusal) { console.log(refusal.name, refusal.message); }
}
const view = Uint8Array.of(1, 2, 3);
try { structuredClone([view, () => {}], { transfer: [view.buffer] }); } catch { console.log('kept', view.length); }
console.log(structuredClone({ view }, { transfer: [view.buffer] }), view.length);
