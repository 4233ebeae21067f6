'use strict';
// The `t` that a test of `node:test` is given.

const assert = require('assert');
const { promisify } = require('util');
const host = require('./host');
const { MockTracker } = require('./node-mock');
const { refuse } = require('./run');
const { poll } = require('./poll');

/** @typedef {import('./tree').Entry} Entry */
/** @typedef {import('./tree').Body} Body */

const ASSERTIONS = `deepEqual deepStrictEqual doesNotMatch doesNotReject doesNotThrow equal fail ifError match notDeepEqual
  notDeepStrictEqual notEqual notStrictEqual ok partialDeepStrictEqual rejects strictEqual throws`.split(/\s+/);

class TestContext {
  #entry;
  #declare;
  #assertions = 0;
  #runsOnly = false;
  /** @type {Record<string, Function> | undefined} */
  #assert;
  /** @type {MockTracker | undefined} */
  #mock;
  /** @type {AbortController | undefined} */
  #abort;
  /** @type {number | boolean | undefined} How long the end of the test waits for its plan to be met. */
  #wait;

  /** @param {Entry} entry @param {(args: unknown[]) => Promise<void>} declare adds a subtest */
  constructor(entry, declare) {
    this.#entry = entry;
    this.#declare = declare;
  }

  get name() {
    return this.#entry.title;
  }

  get fullName() {
    return this.#entry.titles.join(' > ');
  }

  get filePath() {
    return host.file;
  }

  get passed() {
    return !this.#entry.ending;
  }

  get error() {
    return this.#entry.ending?.error ?? null;
  }

  get signal() {
    return (this.#abort ??= new AbortController()).signal;
  }

  get mock() {
    return (this.#mock ??= new MockTracker());
  }

  get assert() {
    /** @param {Function} check */
    const counted = (check) => (/** @type {unknown[]} */ ...args) => (this.#assertions++, check(...args));
    /** @param {string} name */
    const ofNode = (name) => (/** @type {unknown[]} */ ...args) => Reflect.get(assert, name)(...args);
    return (this.#assert ??= Object.fromEntries([
      ...ASSERTIONS.map((name) => [name, counted(ofNode(name))]),
      ...['snapshot', 'fileSnapshot'].map((name) => [name, counted(() => refuse('a snapshot', this.#entry))]),
    ]));
  }

  /** @param {number} count @param {{ wait?: number | boolean }} [options] */
  plan(count, options) {
    this.#entry.marks.plan = count;
    this.#wait = options?.wait;
  }

  /** @param {unknown[]} args */
  test(...args) {
    this.#assertions++;
    return this.#declare(args);
  }

  /** Marks the test, which goes on running. */
  skip() {
    this.#entry.ending = { status: 'skipped', reason: '' };
  }

  todo() {
    this.skip();
  }

  diagnostic() {}

  /** @param {unknown} value */
  runOnly(value) {
    this.#runsOnly = !!value;
  }

  /** The test has started, so the hook is called at once. Subtests wait for it. @param {Body} body */
  before(body) {
    const result = body.length === 2 ? promisify(body).call(this, this) : body.call(this, this);
    if (result instanceof Promise) this.#entry.hooks.before.push({ body: () => result });
  }

  /** @param {Body} body */
  after(body) {
    this.#entry.hooks.after.push({ body });
  }

  /** @param {Body} body */
  beforeEach(body) {
    this.#entry.hooks.beforeEach.push({ body });
  }

  /** @param {Body} body */
  afterEach(body) {
    this.#entry.hooks.afterEach.push({ body });
  }

  /** @param {() => unknown} condition @param {{ timeout?: number, interval?: number }} [options] */
  waitFor(condition, options) {
    return poll(condition, options);
  }

  /** Whether a subtest needs the mark `only` to run. @param {TestContext} context */
  static runsOnly(context) {
    return context.#runsOnly;
  }

  /** Throws, or gives a promise that rejects, unless the plan is met. @param {TestContext} context */
  static verifyPlan(context) {
    const verify = () => {
      const { plan } = context.#entry.marks;
      if (plan !== undefined && plan !== context.#assertions) {
        throw new Error(`plan expected ${plan} assertions but received ${context.#assertions}`);
      }
    };
    const wait = context.#wait;
    return wait ? poll(verify, { timeout: wait === true ? Infinity : wait }) : verify();
  }

  /** @param {TestContext} context */
  static close(context) {
    context.#mock?.reset();
    context.#abort?.abort();
  }
}

module.exports = { TestContext };
