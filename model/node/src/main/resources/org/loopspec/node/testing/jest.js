'use strict';
// Jest's globals. `expect` and the mock functions are the project's own packages.

const host = require('./host');
const { chained, declareTest, hooks } = require('./chained');
const { snapshotMatchers, packageOf, resetForTest, verifyCount, refusingTheRest, missingExpect } = require('./expectations');
const { fakeTimers, TIMERS, CLOCKS } = require('./fake-timers');
const { useStyle, refuseModuleMock } = require('./run');
const { Entry, root, declaring, within } = require('./tree');
const Module = /** @type {any} */ (require('module'));

const MODULE_MOCKS = ['mock', 'doMock', 'setMock', 'unstable_mockModule', 'enableAutomock'];

const exported = host.find('expect', 'jest');
const expect = exported?.expect ?? exported?.default ?? exported;
expect?.extend(snapshotMatchers);

/** @type {any} */
let mocker;
const mocks = () => (mocker ??= new (packageOf('jest-mock', 'jest').ModuleMocker)(globalThis));

/** Before Jest 27, tests ran on Jasmine, and fake timers left `Date` alone and were mock functions. */
const isLegacy = parseInt(host.find('jest/package.json', 'jest')?.version) < 27;
const timers = fakeTimers(() => jest, [...TIMERS, ...CLOCKS, 'nextTick', 'queueMicrotask']);

/** @param {any} [config] */
function useFakeTimers(config) {
  if (config === 'modern' || !(isLegacy || config === 'legacy' || config?.legacyFakeTimers)) {
    return timers.useFakeTimers(typeof config === 'object' ? config : undefined);
  }
  timers.useFakeTimers({ toFake: TIMERS });
  for (const name of TIMERS) Reflect.set(globalThis, name, mocks().fn(Reflect.get(globalThis, name)));
  return jest;
}

/** @param {string} id */
const isProjectFile = (id) => !id.includes('/node_modules/');

/** @type {any} */
const jest = refusingTheRest('jest', {
  ...timers,
  useFakeTimers,
  ...Object.fromEntries(MODULE_MOCKS.map((name) => [name, () => (refuseModuleMock(), jest)])),
  ...Object.fromEntries(['unmock', 'dontMock', 'disableAutomock'].map((name) => [name, () => jest])),
  ...Object.fromEntries(
    ['fn', 'spyOn', 'replaceProperty', 'isMockFunction'].map((name) => [name, (/** @type {unknown[]} */ ...args) => mocks()[name](...args)]),
  ),
  ...Object.fromEntries(['clearAllMocks', 'resetAllMocks', 'restoreAllMocks'].map((name) => [name, () => (mocker?.[name](), jest)])),
  mocked: (/** @type {unknown} */ value) => value,
  setTimeout: (/** @type {number} */ millis) => ((root.marks.timeout = millis), jest),
  retryTimes: (/** @type {number} */ count) => ((root.marks.retry = count), jest),
  requireActual: (/** @type {string} */ id) => Module.createRequire(host.file)(id),
  resetModules() {
    for (const id of Object.keys(Module._cache).filter(isProjectFile)) delete Module._cache[id];
    return jest;
  },
});

useStyle({
  timeout: 5000,
  invoke(call, body) {
    const context = (call.entry.context ??= {});
    if (body.length === 0) return call.run(() => body.call(context), false);
    const done = call.callback();
    return call.run(() => body.call(context, Object.assign(done, { fail: (error = 'failed') => done(error) })), true);
  },
  startTest: () => resetForTest(expect, jest),
  verify: () => verifyCount(expect),
});

/** A function that takes more than its row takes `done` too. @param {Function} body @param {unknown[]} values */
const bindRow = (body, values) =>
  body.length > values.length ? (/** @type {unknown} */ done) => body(...values, done) : () => body(...values);

const test = chained(declareTest, bindRow);
const describe = chained((title, marks, body) => within(new Entry(declaring.suite, title, marks), () => body?.()), bindRow);

const api = {
  ...{ describe, fdescribe: describe.only, xdescribe: describe.skip },
  ...{ test, it: test, fit: test.only, xit: test.skip, xtest: test.skip },
  ...{ ...hooks, jest, expect: expect ?? missingExpect('jest') },
};
Object.assign(globalThis, api);
host.provide('@jest/globals', api);
for (const name of isLegacy ? ['jasmine', 'spyOn', 'pending'] : []) {
  Object.defineProperty(globalThis, name, { configurable: true, get: () => host.refuse(`Jasmine's global ${name}`) });
}
process.env.NODE_ENV ??= 'test';
process.env.JEST_WORKER_ID = '1';
