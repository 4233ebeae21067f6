'use strict';
// Vitest's `expect`, put together from the project's own chai and @vitest/expect as Vitest does.

const host = require('./host');
const { snapshotMatchers } = require('./expectations');
const { poll } = require('./poll');

/** `expect.poll(get).toBe(1)` asserts again and again. @param {Function} expect @param {Function} get @param {any} options @param {string[]} path @returns {any} */
function polling(expect, get, options, path = []) {
  const assert = async (/** @type {unknown[]} */ args) => {
    const assertion = path.slice(0, -1).reduce((chain, key) => chain[key], expect(await get()));
    return assertion[path[path.length - 1]](...args);
  };
  return new Proxy(() => {}, {
    get: (_, key) => polling(expect, get, options, [...path, String(key)]),
    apply: (_, __, args) => poll(() => assert(args), options),
  });
}

/**
 * @param {() => object | undefined} task the running test, where assertions leave promises and soft failures
 * @returns {{ expect: any, chai: any } | undefined} nothing if Vitest is not installed
 */
function createExpect(task) {
  const plugins = host.find('@vitest/expect', 'vitest');
  const chai = plugins?.chai ?? host.find('chai', 'vitest');
  if (!plugins || !chai) return undefined;
  for (const name of ['JestExtend', 'JestChaiExpect', 'ChaiStyleAssertions', 'JestAsymmetricMatchers']) {
    if (plugins[name]) chai.use(plugins[name]);
  }
  /** @type {any} */
  const expect = (/** @type {unknown} */ value, /** @type {string=} */ message) => {
    expect.setState({ assertionCalls: expect.getState().assertionCalls + 1 });
    return task() ? chai.expect(value, message).withTest(task()) : chai.expect(value, message);
  };
  Object.assign(expect, chai.expect, Reflect.get(globalThis, plugins.ASYMMETRIC_MATCHERS_OBJECT), {
    getState: () => plugins.getState(expect),
    setState: (/** @type {object} */ state) => plugins.setState(state, expect),
    extend: (/** @type {object} */ matchers) => chai.expect.extend(expect, matchers),
    addEqualityTesters: plugins.addCustomEqualityTesters,
    assert: chai.assert,
    soft: (/** @type {unknown[]} */ ...args) => expect(...args).withContext({ soft: true }),
    poll: (/** @type {Function} */ get, /** @type {object=} */ options) => polling(expect, get, options),
    unreachable: (message = '') => chai.assert.fail(`expected ${message && `"${message}" `}not to be reached`),
    assertions: (/** @type {number} */ count) => expect.setState({ expectedAssertionsNumber: count }),
    hasAssertions: () => expect.setState({ isExpectingAssertions: true }),
    addSnapshotSerializer() {},
  });
  Object.defineProperty(globalThis, plugins.GLOBAL_EXPECT, { value: expect, writable: true, configurable: true });
  expect.setState({ assertionCalls: 0 });
  expect.extend({ ...plugins.customMatchers, ...snapshotMatchers });
  return { expect, chai };
}

module.exports = { createExpect };
