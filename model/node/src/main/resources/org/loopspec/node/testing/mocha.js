'use strict';
// Mocha's BDD and TDD interfaces.

const host = require('./host');
const { open } = require('./call');
const { useStyle, current, skipNow } = require('./run');
const { Entry, root, declaring, within, titleOf } = require('./tree');

/** @typedef {import('./tree').Body} Body */
/** @typedef {import('./tree').Marks} Marks */

const DEFAULT_TIMEOUT = 2000;

/** Mocha also takes times such as `'5s'`. @param {number | string} time */
function millis(time) {
  const units = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
  const [, amount, unit] = /^([\d.]+)\s*(ms|s|m|h)?/.exec(String(time)) ?? [];
  return Number(amount ?? 0) * units[/** @type {keyof typeof units} */ (unit ?? 'ms')];
}

/** What Mocha shows of a suite or a test. */
class Runnable {
  #entry;

  /** @param {Entry} entry */
  constructor(entry) {
    this.#entry = entry;
  }

  get title() {
    return this.#entry.title;
  }

  get parent() {
    return this.#entry.parent && new Runnable(this.#entry.parent);
  }

  get ctx() {
    return this.#entry.context ?? this.#entry.parent?.context;
  }

  get state() {
    return this.#entry.ending?.status ?? 'passed';
  }

  get err() {
    return this.#entry.ending?.error;
  }

  titlePath() {
    return this.#entry.titles;
  }

  fullTitle() {
    return this.#entry.titles.join(' ');
  }

  /** @param {number | string} [time] */
  timeout(time) {
    if (time === undefined) return this.#entry.inherited('timeout') ?? DEFAULT_TIMEOUT;
    this.#entry.marks.timeout = millis(time);
    return this;
  }

  /** @param {number} count */
  retries(count) {
    this.#entry.marks.retry = count;
    return this;
  }

  slow() {
    return this;
  }

  bail() {
    return this;
  }
}

/** The `this` of tests and hooks. A suite's inherits from that of the suite around it. */
class Context {
  get test() {
    return new Runnable(current());
  }

  get currentTest() {
    return current().body && this.test;
  }

  runnable() {
    return this.test;
  }

  /** @param {number | string} [time] */
  timeout(time) {
    const call = open.at(-1);
    if (time === undefined) return call?.limit;
    if (call) call.limit = millis(time);
    return this;
  }

  /** @param {number} count */
  retries(count) {
    this.test.retries(count);
    return this;
  }

  slow() {
    return this;
  }

  skip() {
    skipNow();
  }
}

root.context = new Context();

useStyle({
  timeout: DEFAULT_TIMEOUT,
  usesImmediates: true,
  invoke(call, body, owner) {
    const context = owner.context ?? owner.parent?.context;
    call.run(() => (body.length > 0 ? body.call(context, call.callback()) : body.call(context)), body.length > 0);
  },
});

// From its version 9, Mocha's own listener keeps an unhandled rejection from failing anything.
if (parseInt(host.find('mocha/package.json', 'mocha')?.version) >= 9) process.on('unhandledRejection', () => {});

/** @param {Marks} marks */
const suiteWith = (marks) => (/** @type {unknown} */ name, /** @type {Body=} */ body) => {
  const suite = new Entry(declaring.suite, titleOf(name), { ...marks });
  suite.context = Object.create(declaring.suite.context);
  const shown = new Runnable(suite);
  within(suite, () => body?.call(shown));
  return shown;
};

/** @param {Marks} marks */
const testWith = (marks) => (/** @type {unknown} */ name, /** @type {Body=} */ body) =>
  new Runnable(new Entry(declaring.suite, titleOf(name), { skip: !body, ...marks }, body ?? (() => {})));

/** A hook may have a title before its function. @param {import('./tree').HookKind} kind */
const hookOf = (kind) => (/** @type {(string | Body)[]} */ ...given) => {
  /** @type {import('./tree').Hook} */
  const hook = { body: /** @type {Body} */ (given.find((value) => typeof value === 'function')) };
  declaring.suite.hooks[kind].push(hook);
  return { timeout: (/** @type {number} */ time) => (hook.timeout = millis(time)) };
};

const describe = Object.assign(suiteWith({}), { skip: suiteWith({ skip: true }), only: suiteWith({ only: true }) });
const it = Object.assign(testWith({}), { skip: testWith({ skip: true }), only: testWith({ only: true }) });
const [before, after, beforeEach, afterEach] = /** @type {const} */ (['before', 'after', 'beforeEach', 'afterEach']).map(hookOf);

const api = {
  ...{ describe, context: describe, xdescribe: describe.skip, xcontext: describe.skip },
  ...{ it, specify: it, xit: it.skip, xspecify: it.skip, before, after, beforeEach, afterEach },
  ...{ suite: describe, test: it, suiteSetup: before, suiteTeardown: after, setup: beforeEach, teardown: afterEach },
};
Object.assign(globalThis, api);
host.provide('mocha', api);

/** A setup file may export hooks for the root suite, and a global fixture. @param {any} exported */
exports.afterSetupFile = async (exported) => {
  const hooks = typeof exported?.mochaHooks === 'function' ? await exported.mochaHooks() : exported?.mochaHooks;
  for (const [name, add] of Object.entries({ beforeAll: before, afterAll: after, beforeEach, afterEach })) {
    for (const body of [hooks?.[name] ?? []].flat()) add(body);
  }
  for (const fixture of [exported?.mochaGlobalSetup ?? []].flat()) await fixture.call({});
};
