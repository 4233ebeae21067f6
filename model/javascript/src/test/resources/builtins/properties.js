// Every property of every standard built-in is there, if only to be refused.
const TypedArray = Object.getPrototypeOf(Int8Array);
const IteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
const builtIns = {
  Object, Array, String, Number, Boolean, Symbol, BigInt, Math, JSON, Reflect, Proxy, Date, RegExp,
  Map, Set, WeakMap, WeakSet, ArrayBuffer, DataView, TypedArray, Uint8Array, IteratorPrototype,
};
const keys = (object) => Reflect.ownKeys(object).map(String).sort().join(' ');

for (const [name, builtIn] of Object.entries(builtIns)) {
  console.log(`${name}: ${keys(builtIn)}`);
  if (builtIn.prototype) console.log(`${name}.prototype: ${keys(builtIn.prototype)}`);
}
