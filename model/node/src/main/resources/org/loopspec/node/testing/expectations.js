'use strict';
// What Jest and Vitest do alike around the project's own `expect` and spies.

const host = require('./host');
const { refuse } = require('./run');

const SNAPSHOT_MATCHERS = [
  'toMatchSnapshot',
  'toMatchInlineSnapshot',
  'toMatchFileSnapshot',
  'toThrowErrorMatchingSnapshot',
  'toThrowErrorMatchingInlineSnapshot',
];

/** Matchers that refuse their test, and let it go on, so that later tests find what it leaves. */
const snapshotMatchers = Object.fromEntries(
  SNAPSHOT_MATCHERS.map((name) => [name, () => (refuse('a snapshot'), { pass: true, message: () => '' })]),
);

/** A package of the runner's. @param {string} name @param {string} owner @returns {any} */
function packageOf(name, owner) {
  return host.find(name, owner) ?? host.refuse(`${owner} without its package ${name} installed`);
}

/** Forgets the assertions of the last test, and what the project's settings ask of mocks. @param {any} expect @param {any} mocks */
function resetForTest(expect, mocks) {
  expect?.setState({ assertionCalls: 0, expectedAssertionsNumber: null, isExpectingAssertions: false });
  if (host.flags.includes('CLEAR_MOCKS')) mocks.clearAllMocks();
  if (host.flags.includes('RESET_MOCKS')) mocks.resetAllMocks();
  if (host.flags.includes('RESTORE_MOCKS')) mocks.restoreAllMocks();
}

/** Holds a test to its `expect.assertions` and `expect.hasAssertions`. @param {any} expect */
function verifyCount(expect) {
  const { assertionCalls, expectedAssertionsNumber, isExpectingAssertions } = expect?.getState() ?? {};
  if (typeof expectedAssertionsNumber === 'number' && assertionCalls !== expectedAssertionsNumber) {
    throw new Error(`The test expects ${expectedAssertionsNumber} assertions, and makes ${assertionCalls}.`);
  }
  if (isExpectingAssertions && assertionCalls === 0) throw new Error('The test expects an assertion, and makes none.');
}

/**
 * An object whose other members stop the run by name, rather than fail the test with a TypeError.
 * @template {object} T
 * @param {string} name
 * @param {T} members
 * @returns {T}
 */
function refusingTheRest(name, members) {
  const rest = new Proxy(
    {},
    { get: (empty, key) => (typeof key === 'symbol' || key === 'then' || key in empty ? Reflect.get(empty, key) : () => host.refuse(`${name}.${key}`)) },
  );
  return Object.setPrototypeOf(members, rest);
}

/** Stands for an `expect` that is not installed, so that tests without it still run. @param {string} owner */
function missingExpect(owner) {
  const missing = () => host.refuse(`expect without ${owner} installed`);
  return new Proxy(missing, { get: () => missing });
}

module.exports = { snapshotMatchers, packageOf, resetForTest, verifyCount, refusingTheRest, missingExpect };
