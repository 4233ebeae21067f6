const range = (length, make = i => i) => Array.from({ length }, (_, i) => make(i));
for (const length of [6, 7, 16, 27, 100, 101, 130]) console.log(range(length, i => i * i));
console.log(range(12, i => 'word'.slice(i % 4) + i), range(8, i => `a much longer piece of text ${i}`));
console.log(range(9, i => '漢字'.repeat(i % 3)), range(8, i => ({ i })), { nested: range(30) });
console.log([1, , , 4], new Array(5), [, 1, ,], Object.assign([1], { extra: true }), 'a1'.match(/\d/));
class Stack extends Array {}
class Registry extends Map {}
console.log(Stack.from([1, 2]), new Stack(), new Registry([[1, 2]]), new Map(), new Set());
const map = new Map([['a', { b: 1 }], [{ key: 1 }, new Set([1, 'two'])]]);
console.log(map, map.keys(), map.entries(), new Set([1]).values(), new Set([1]).entries());
console.log(new Set(range(30)), { a: { b: { c: map } } }, new WeakMap(), new WeakSet());
console.log(new Uint8Array(3), new Float64Array([1.5, -0]), new BigInt64Array(1), new Int16Array(0));
console.log(new ArrayBuffer(3), new DataView(new ArrayBuffer(2)), Buffer.from('hi'), Buffer.alloc(0), Buffer.alloc(52));
