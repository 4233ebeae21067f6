'use strict';
// The `vitest` module, which is also installed as globals. Spies are the project's own @vitest/spy.

const host = require('./host');
const { chained, declareTest, hooks } = require('./chained');
const { packageOf, resetForTest, verifyCount, refusingTheRest, missingExpect } = require('./expectations');
const { fakeTimers, TIMERS, CLOCKS } = require('./fake-timers');
const { useStyle, current, refuse, refuseModuleMock, skipNow } = require('./run');
const { Entry, root, declaring } = require('./tree');
const { poll } = require('./poll');
const { createExpect } = require('./vitest-expect');

/** @typedef {import('./tree').Body} Body */

const { expect, chai } = createExpect(() => current().context?.task) ?? {};
const spies = () => packageOf('@vitest/spy', 'vitest');

/** Before Vitest 4, the package listed its mocks and left the rest to `vi`. @param {string} name @param {string} method */
const forAllMocks = (name, method) => () => {
  if (spies()[name]) spies()[name]();
  else for (const mock of [...spies().mocks].reverse()) mock[method]();
  return vi;
};

/** Replaces properties of an object until all are put back. @param {any} owner */
function stubsOf(owner) {
  /** @type {(() => unknown)[]} */
  const undo = [];
  const stub = (/** @type {string} */ key, /** @type {unknown} */ value) => {
    const [had, original] = [key in owner, owner[key]];
    undo.unshift(() => (had ? (owner[key] = original) : delete owner[key]));
    if (value === undefined && owner === process.env) delete owner[key];
    else owner[key] = value;
    return vi;
  };
  return [stub, () => (undo.splice(0).forEach((restore) => restore()), vi)];
}

const [stubGlobal, unstubAllGlobals] = stubsOf(globalThis);
const [stubEnv, unstubAllEnvs] = stubsOf(process.env);
const timers = fakeTimers(() => vi, [...TIMERS, ...CLOCKS]);

/** @param {() => unknown} attempt @param {Parameters<typeof poll>[1]} options */
const waitFor = (attempt, options) => poll(attempt, options, (millis) => timers.isFakeTimers() && timers.advanceTimersByTime(millis));

/** @type {any} */
const vi = refusingTheRest('vi', {
  ...{ ...timers, stubGlobal, unstubAllGlobals, stubEnv, unstubAllEnvs, waitFor },
  ...Object.fromEntries(['mock', 'doMock'].map((name) => [name, refuseModuleMock])),
  ...Object.fromEntries(
    ['fn', 'spyOn', 'isMockFunction'].map((name) => [name, (/** @type {unknown[]} */ ...args) => spies()[name](...args)]),
  ),
  clearAllMocks: forAllMocks('clearAllMocks', 'mockClear'),
  resetAllMocks: forAllMocks('resetAllMocks', 'mockReset'),
  restoreAllMocks: forAllMocks('restoreAllMocks', 'mockRestore'),
  mocked: (/** @type {unknown} */ value) => value,
  hoisted: (/** @type {() => unknown} */ factory) => factory(),
  setConfig: (/** @type {{ testTimeout?: number }} */ config) => void (root.marks.timeout = config.testTimeout ?? root.marks.timeout),
  waitUntil: (/** @type {() => unknown} */ condition, /** @type {number=} */ options) =>
    waitFor(async () => (await condition()) || Promise.reject(new Error('Timed out in waitUntil!')), options),
});

/** @param {Body} body */
const onTestFinished = (body) => void current().hooks.after.push({ body });

/** A `beforeEach` or `beforeAll` may give a function that cleans up. @param {Entry} entry @param {unknown} result */
function keepCleanUp(entry, result) {
  if (typeof result === 'function') entry.hooks.after.push({ body: () => result() });
}

useStyle({
  timeout: 5000,
  unwindsHooks: true,
  invoke(call, body, owner, kind) {
    const cleans = kind === 'before' ? owner : kind === 'beforeEach' ? call.entry : undefined;
    call.run(async () => {
      const result = await body(call.entry.context);
      if (cleans) keepCleanUp(cleans, result);
    }, false);
  },
  startTest(test) {
    resetForTest(expect, vi);
    const task = { type: 'test', name: test.title };
    const skip = (condition = true) => condition && skipNow();
    test.context = { task, expect, skip, onTestFinished, onTestFailed() {}, annotate() {} };
    Object.defineProperty(test.context, 'signal', { get: () => new AbortController().signal });
  },
  async verify({ context: { task } }) {
    await Promise.all(task.promises ?? []);
    if (task.result?.errors?.length) throw task.result.errors[0];
    verifyCount(expect);
  },
  cleanUp: (test) => test.hooks.after.splice(0).reverse(),
});

/** @type {Map<Entry, Body | undefined>} The functions of suites, which run once their file or their parent has. */
const undeclared = new Map();

/** @param {Entry} suite */
async function declareChildren(suite) {
  for (const child of suite.children.filter((entry) => !entry.body)) {
    declaring.suite = child;
    await undeclared.get(child)?.(test);
    undeclared.delete(child);
    await declareChildren(child);
  }
  declaring.suite = root;
}

/** @param {Function} body @param {unknown[]} values */
const bindRow = (body, values) => () => body(...values);

const describe = chained((title, marks, body) => undeclared.set(new Entry(declaring.suite, title, marks), body), bindRow);
const test = chained(declareTest, bindRow);
test.extend = () => chained((title, marks, body) => refuse('test.extend', declareTest(title, marks, body)), bindRow);

/** Assertions about types do nothing when they run. @type {any} */
const typeAssertion = new Proxy(() => typeAssertion, { get: (_, key) => (key === 'then' ? undefined : typeAssertion) });

const api = {
  ...{ describe, suite: describe, test, it: test, ...hooks, onTestFinished, onTestFailed() {}, vi, vitest: vi },
  ...{ expect: expect ?? missingExpect('vitest'), assert: chai?.assert ?? missingExpect('vitest'), chai },
  ...{ expectTypeOf: typeAssertion, assertType() {} },
};
Object.assign(globalThis, api);
host.provide('vitest', api);
process.env.NODE_ENV ??= 'test';
process.env.VITEST = 'true';

exports.afterTestFile = () => declareChildren(root);
