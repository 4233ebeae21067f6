const assert = require('assert');
const lines = changed => Array.from({ length: 20 }, (_, i) => (changed.includes(i) ? 'other' : i));
const boom = () => { throw Object.assign(new TypeError('boom'), { code: 1 }); };
const failures = [
  () => assert(0),
  () => assert.ok([1, 2].includes(')'.length + 2)),
  () => assert.ok(false, 'own words'),
  () => assert.ok(false, new RangeError('own error')),
  () => assert.fail(),
  () => assert.equal(1, '2'),
  () => assert.notEqual(1, '1'),
  () => assert.strictEqual(1, 2),
  () => assert.strictEqual(1, 2, 'own words'),
  () => assert.strictEqual(0, -0),
  () => assert.strictEqual('hello world', 'hello there'),
  () => assert.strictEqual(undefined, 'a value'),
  () => assert.strictEqual({ a: 1 }, { a: 1 }),
  () => assert.strictEqual([1], [2]),
  () => assert.notStrictEqual(1, 1),
  () => assert.deepStrictEqual({ b: [1, 2], a: 1 }, { a: 1, b: [1, 3, 4] }),
  () => assert.deepStrictEqual([], {}),
  () => assert.deepStrictEqual(lines([9]), lines([18])),
  () => assert.deepStrictEqual(new Map([[1, 2]]), new Map([[1, '2']])),
  () => assert.deepStrictEqual(new Error('a'), new Error('b')),
  () => assert.notDeepStrictEqual([1], [1]),
  () => assert.deepEqual([1], [2]),
  () => assert.notDeepEqual([1], ['1']),
  () => assert.strict.equal(1, '1'),
  () => assert.match('abc', /x/),
  () => assert.doesNotMatch('abc', /b/),
  () => assert.throws(() => {}),
  () => assert.throws(() => {}, TypeError, 'own words'),
  () => assert.throws(boom, RangeError),
  () => assert.throws(boom, /bang/),
  () => assert.throws(boom, { message: /oo/, code: 2 }),
  () => assert.throws(boom, () => false),
  () => assert.doesNotThrow(boom),
  () => assert.doesNotThrow(boom, RangeError),
  () => assert.ifError(new Error('lost')),
  () => assert.equal(1),
];
for (const failure of failures) {
  try {
    failure();
    console.log('passed:', String(failure));
  } catch (error) {
    console.log(`--- ${error.name} ${error.code} ${error.operator} ${error.generatedMessage}\n${error.message}`);
  }
}
assert.throws(boom, TypeError);
assert.throws(boom, { name: 'TypeError', message: /^b/ });
Error.stackTraceLimit = 0;
console.log(new assert.AssertionError({ actual: [1], expected: 2, operator: '==', message: 'made' }));
assert.rejects(async () => {}).catch(error => console.log(error.message, error instanceof assert.AssertionError));
