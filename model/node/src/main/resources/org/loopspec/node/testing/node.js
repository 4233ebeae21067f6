'use strict';
// `node:test`. Its tests start while their file is still loading, and a test may declare more.

const host = require('./host');
const { TestContext } = require('./node-context');
const { MockTracker } = require('./node-mock');
const { carry, carrying, carried } = require('./async-context');
const { noteLateError, noteExitCode, runToExit } = require('./node-file');
const { fail } = require('./call');
const { useStyle, runChildren, runSuiteHooks, running, current, abort } = require('./run');
const { perform, immediate, microtask, settled } = require('./steps');
const { Entry, root, declaring, within } = require('./tree');
const { process } = globalThis;

/** @typedef {import('./tree').Marks} Marks */
/** @typedef {import('./tree').Body} Body */
/** @typedef {import('./steps').Steps} Steps */

/** `node --test` heeds `only` if it is given `--test-only`. */
const heedsOnly = host.flags.includes('ONLY');

/** Node 20 does not look for `only` below a suite that lacks it, and a suite does not pass its own on. */
const isOnlyShallow = process.versions.node.startsWith('20.');

let isLoaded = false;

/** @type {Entry[]} The suites whose async functions have not returned. */
const unfinished = [];

/** @type {Map<Entry, Promise<void>>} For the root and for a test: settles once the children declared so far have run. */
const draining = new Map();

/**
 * The parent of a declaration is the suite or the test whose function is on the stack; else the suite of its async
 * context, if that is still being declared; else, once the file has loaded, the test that is running.
 */
function parent() {
  if (declaring.suite !== root) return declaring.suite;
  return unfinished.find((suite) => suite === carried()) ?? (isLoaded && current().body ? current() : root);
}

/** @param {any[]} args a name, options and a function, each of which may be left out @param {Marks} given */
function parse(args, given) {
  /** @type {Body | undefined} */
  const body = args.find((arg) => typeof arg === 'function');
  const { skip, todo, only, timeout, plan, concurrency, expectFailure } = args.find((arg) => typeof arg === 'object') ?? {};
  const title = (typeof args[0] === 'string' && args[0]) || body?.name || '<anonymous>';
  /** @type {Marks} */
  const marks = { skip: skip || todo, only, timeout, plan, fails: !!expectFailure, ...given };
  return { title, marks, body, isConcurrent: concurrency === undefined ? undefined : concurrency === true || concurrency > 1 };
}

/** @type {WeakMap<Entry, boolean | undefined>} Whether the children of an entry run side by side. */
const concurrency = new WeakMap();

/** Leaves `only` among the marks where the tree is to heed it. @param {Entry} owner @param {Marks} marks */
function applyOnly(owner, marks) {
  if (!heedsOnly) {
    marks.only = undefined;
  } else if (owner.body) {
    if (marks.only && !isOnlyShallow) owner.context.runOnly(true);
    marks.skip ||= !(marks.only ?? !TestContext.runsOnly(owner.context));
  } else {
    marks.skip ||= isOnlyShallow ? !marks.only : marks.only === false;
  }
}

/** @param {Entry} owner @param {any[]} args @param {Marks} given @param {boolean} isSuite */
function declare(owner, args, given, isSuite) {
  const { title, marks, body, isConcurrent } = parse(args, given);
  applyOnly(owner, marks);
  marks.concurrent = concurrency.get(owner) ?? false;
  const entry = new Entry(owner, title, marks, isSuite ? undefined : (body ?? (() => {})));
  concurrency.set(entry, isConcurrent ?? marks.concurrent);
  entry.context = new TestContext(entry, (subtest) => declare(entry, subtest, {}, false));
  if (isSuite && body && !marks.skip) declareSuite(entry, body);
  if (owner === root || owner.body) drain(owner);
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => (entry.onEnd = resolve));
  return owner === root || owner.body ? ended : Promise.resolve();
}

/** @param {Entry} suite @param {Body} body */
function declareSuite(suite, body) {
  let result;
  try {
    result = carrying(suite, () => within(suite, () => body.call(suite.context, suite.context)));
  } catch (error) {
    fail(suite, error);
  }
  if (!(result instanceof Promise)) return;
  unfinished.push(suite);
  suite.declared = result.catch((error) => fail(suite, error)).then(() => unfinished.splice(unfinished.indexOf(suite), 1));
}

/** Has the child that was just added run, after those before it. @param {Entry} owner */
function drain(owner) {
  if (draining.has(owner)) return;
  const from = owner.children.length - 1;
  /** @returns {Steps} */
  function* steps() {
    yield microtask;
    yield* runChildren(owner, from);
    draining.delete(owner);
  }
  draining.set(owner, new Promise((resolve) => perform(steps(), resolve)));
}

root.context = new TestContext(root, (args) => declare(root, args, {}, false));
root.hasOnly = heedsOnly;
carry(root);

useStyle({
  timeout: Infinity,
  invoke(call, body) {
    const { entry } = call;
    const invoke = () => {
      const result = body.call(entry.context, entry.context, ...(body.length === 2 ? [call.callback()] : []));
      if (body.length === 2 && result instanceof Promise) fail(entry, 'passed a callback but also returned a Promise');
      return result;
    };
    const origin = body === entry.body ? entry : root;
    call.run(() => carrying(origin, () => (entry.body ? within(entry, invoke) : invoke())), body.length === 2);
  },
  uncaught(error) {
    // Where the context is lost, the test that is running is the likeliest origin.
    const origin = carried() ?? current();
    if (origin.body && !origin.isOver) abort(origin, error);
    else noteLateError(error, origin.body && origin);
  },
  ended: noteExitCode,
  verify: (test) => draining.get(test)?.then(() => TestContext.verifyPlan(test.context)) ?? TestContext.verifyPlan(test.context),
  cleanUp: (test) => [...test.hooks.after, { body: () => TestContext.close(test.context) }],
});

/** @param {boolean} isSuite */
function declarer(isSuite) {
  const marked = (/** @type {Marks} */ marks) => (/** @type {unknown[]} */ ...args) => declare(parent(), args, marks, isSuite);
  const skip = marked({ skip: true });
  return Object.assign(marked({}), { skip, todo: skip, only: marked({ only: true }), expectFailure: marked({ fails: true }) });
}

/** @param {import('./tree').HookKind} kind */
const hookOf = (kind) => (/** @type {Body} */ body, /** @type {{ timeout?: number }=} */ options) => {
  parent().hooks[kind].push({ body, timeout: options?.timeout });
};

const test = declarer(false);
const describe = declarer(true);

const api = Object.assign(test, {
  ...{ test, it: test, describe, suite: describe, mock: new MockTracker() },
  ...{ before: hookOf('before'), after: hookOf('after'), beforeEach: hookOf('beforeEach'), afterEach: hookOf('afterEach') },
  run: () => host.refuse("node:test's run()"),
  assert: { register: () => host.refuse("node:test's assert.register") },
  snapshot: { setDefaultSnapshotSerializers() {}, setResolveSnapshotPath() {} },
});

host.provide('node:test', api);

exports.afterTestFile = () => {
  isLoaded = true;
};

/** Tests may also be declared in callbacks, so a file without any is over only when its process is. @returns {Steps} */
exports.runFile = function* () {
  if (root.children.length === 0) yield (resume) => process.once('beforeExit', resume);
  for (let rest; (rest = draining.get(root)) || running.length > 0; ) {
    if (rest) yield settled(rest);
    yield immediate;
  }
  yield* runSuiteHooks(root, 'after');
  yield* runToExit();
};
