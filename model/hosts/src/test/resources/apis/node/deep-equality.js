const { deepEqual } = require('assert');
const { isDeepStrictEqual } = require('util');
const cycle = () => { const object = {}; object.self = object; return object; };
const key = Symbol('key');
const pairs = {
  nan: [NaN, NaN], zeros: [0, -0], coerced: [[1], ['1']], nothing: [{ a: null }, { a: undefined }],
  order: [{ a: 1, b: 2 }, { b: 2, a: 1 }], extra: [{ a: undefined }, {}], hole: [[,], [undefined]],
  prototype: [new (class A {})(), {}], list: [[], {}], symbols: [{ [key]: 1 }, { [key]: 2 }],
  dates: [new Date(1), new Date(1)], otherDates: [new Date(1), new Date(2)], patterns: [/a/g, /a/i],
  errors: [new Error('a'), new Error('a')], causes: [new Error('a', { cause: 1 }), new Error('a', { cause: 2 })],
  sets: [new Set([{ a: 1 }, 2]), new Set([2, { a: 1 }])], maps: [new Map([[{}, 1]]), new Map([[{}, 2]])],
  boxes: [Object(1), Object(2)], cycles: [cycle(), cycle()], functions: [() => {}, () => {}],
  buffers: [Buffer.from('a'), Buffer.from('a')], views: [Buffer.from([1]), Uint8Array.of(1)],
  urls: [new URL('http://a/'), new URL('http://b/')], weak: [new WeakMap(), new WeakMap()],
  promises: [Promise.resolve(1), Promise.resolve(2)], proxy: [new Proxy([1], {}), [1]],
};
for (const [name, pair] of Object.entries(pairs)) {
  let loosely = true;
  try { deepEqual(...pair); } catch { loosely = false; }
  console.log(name, isDeepStrictEqual(...pair), loosely);
}
