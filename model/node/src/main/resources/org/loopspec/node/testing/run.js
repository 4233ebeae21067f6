'use strict';
// Runs the tree of a file: each test between its hooks, and each suite between its own.

const host = require('./host');
const { Call, open, fail, ENDED } = require('./call');
const { immediate, microtask, awaits, settled, together } = require('./steps');
const { Entry, root, declaring } = require('./tree');
const { process } = globalThis;

/** @typedef {import('./steps').Steps} Steps */
/** @typedef {import('./tree').Hook} Hook */
/** @typedef {import('./tree').HookKind} HookKind */
/**
 * What differs from runner to runner.
 * @typedef {object} Style
 * @property {number} timeout its default time limit
 * @property {(call: Call, body: import('./tree').Body, owner: Entry, kind?: HookKind) => void} invoke
 *   calls a test's function, or that of a hook which `owner` declared
 * @property {boolean} [usesImmediates] whether each list of hooks starts in an immediate, with no awaits after it
 * @property {boolean} [unwindsHooks] whether after hooks run last first
 * @property {(test: Entry) => void} [startTest]
 * @property {(test: Entry) => unknown} [verify] throws or rejects if a test that has returned has failed after all
 * @property {(test: Entry) => Hook[]} [cleanUp] what is called after the afterEach hooks
 * @property {(name: string) => void} [ended] hears of the end of a test, or of a suite's hooks
 * @property {(error: unknown) => void} [uncaught] by default the error fails what is running
 */

/** @type {Style} */
let style;

/** @type {{ entry: Entry, name: string }[]} What has begun and not finished, oldest first. */
const running = [];

/** @type {Map<string, number>} How often each name has been used. */
const names = new Map();

/** A second test of the same name is numbered. @param {string[]} titles */
function uniqueName(titles) {
  const name = titles.join(' > ') || '<anonymous>';
  const count = (names.get(name) ?? 0) + 1;
  names.set(name, count);
  return count === 1 ? name : `${name} #${count}`;
}

/** The innermost test or hook that is running, or else the suite that is being declared. */
function current() {
  return running.at(-1)?.entry ?? declaring.suite;
}

/** @param {Entry} entry @param {Hook} hook @param {Entry} owner @param {HookKind} [kind] @returns {Steps} */
function* call(entry, { body, timeout }, owner, kind) {
  yield (resume) => {
    const call = new Call(entry, resume);
    call.limit = timeout ?? owner.inherited('timeout') ?? host.timeout ?? style.timeout;
    style.invoke(call, body, owner, kind);
  };
  if (!style.usesImmediates) yield awaits;
}

/** @param {Entry} entry @param {Entry} owner @param {HookKind} kind @returns {Steps} */
function* callHooks(entry, owner, kind) {
  const isAfter = kind.startsWith('after');
  const hooks = isAfter && style.unwindsHooks ? owner.hooks[kind].toReversed() : owner.hooks[kind];
  if (style.usesImmediates && hooks.length > 0) yield immediate;
  for (const hook of hooks) {
    if (isAfter || !entry.ending) yield* call(entry, hook, owner, kind);
  }
}

/**
 * Runs what the model searches as one, and reports how it ended.
 * @param {Entry} entry
 * @param {string[]} titles
 * @param {boolean} isHook
 * @param {Steps} steps
 * @returns {Steps}
 */
function* searched(entry, titles, isHook, steps) {
  const record = { entry, name: uniqueName(titles) };
  host.begin(record.name, isHook);
  if (entry.ending?.status !== 'skipped') {
    running.push(record);
    yield microtask;
    entry.ending = host.earlierEnd(record.name) ?? entry.ending;
    if (!entry.ending) {
      yield* steps;
      entry.isOver = true;
      style.ended?.(record.name);
      // Unhandled rejections are reported once the microtasks have run out.
      if (running.length === 1) yield immediate;
    }
    running.splice(running.indexOf(record), 1);
  }
  host.finish(record.name, entry.ending?.status ?? 'passed', entry.ending?.reason ?? '');
}

/** @param {Entry} test @returns {Steps} */
function* attempt(test) {
  const above = test.path.slice(0, -1);
  style.startTest?.(test);
  for (const owner of above) yield* callHooks(test, owner, 'beforeEach');
  if (style.usesImmediates && !test.parent?.hooks.beforeEach.length) yield immediate;
  if (!test.ending && test.body) {
    yield* call(test, { body: test.body }, test);
    const { verify } = style;
    if (verify && !test.ending) yield (resume) => new Call(test, resume).run(() => verify(test), false);
    if (test.marks.fails) expectFailure(test);
  }
  for (const owner of above.reverse()) yield* callHooks(test, owner, 'afterEach');
  for (const hook of style.cleanUp?.(test) ?? []) yield* call(test, hook, test, 'after');
}

/** @param {Entry} test */
function expectFailure(test) {
  if (test.ending?.status === 'failed') test.ending = undefined;
  else fail(test, 'The test is marked to fail, and it passes.');
}

/** @param {Entry} test @returns {Steps} */
function* attempts(test) {
  yield* attempt(test);
  for (let left = test.inherited('retry') ?? 0; left > 0 && test.ending?.status === 'failed'; left--) {
    test.ending = undefined;
    yield* attempt(test);
  }
}

/** @param {Entry} suite @param {'before' | 'after'} kind @returns {Steps} */
function* runSuiteHooks(suite, kind) {
  if (suite.hooks[kind].length === 0) return;
  const hooks = new Entry(undefined, kind, {});
  hooks.context = suite.context;
  const steps = callHooks(hooks, suite, kind);
  yield* searched(hooks, [...suite.titles, `"${kind} all" hook`], true, steps);
  suite.ending ??= hooks.ending;
  if (kind === 'before') suite.hooks.before = [];
}

/** @param {Entry} entry @returns {Steps} */
function* runEntry(entry) {
  if (entry.declared) yield settled(entry.declared);
  const parent = entry.parent;
  if (parent && !parent.ending && entry.hasTestToRun) yield* runSuiteHooks(parent, 'before');
  entry.ending ??= entry.isSkipped ? { status: 'skipped', reason: '' } : parent?.body ? undefined : parent?.ending;
  if (entry.body) {
    if (entry.ending?.status !== 'skipped') entry.ending ??= root.ending;
    yield* searched(entry, entry.titles, false, attempts(entry));
    if (parent?.body && ['failed', 'refused'].includes(entry.ending?.status ?? '')) parent.ending ??= entry.ending;
  } else {
    const isEntered = !entry.ending && entry.hasTestToRun;
    yield* runChildren(entry, 0);
    if (isEntered) yield* runSuiteHooks(entry, 'after');
    // A suite whose function threw fails through its tests. With none, it has a line of its own.
    const hasThrown = entry.ending?.status === 'failed' && entry.ending !== parent?.ending;
    if (hasThrown && !entry.hasTestToRun) yield* searched(entry, entry.titles, false, attempts(entry));
  }
  entry.onEnd?.();
}

/**
 * Runs children from a position on, with those that are added meanwhile. Concurrent neighbours run side by side.
 * @param {Entry} parent
 * @param {number} from
 * @returns {Steps}
 */
function* runChildren(parent, from) {
  const { children } = parent;
  const isConcurrent = (/** @type {number} */ i) => children[i]?.body && children[i].inherited('concurrent');
  for (let start = from, end = from + 1; start < children.length; start = end++) {
    while (isConcurrent(start) && isConcurrent(end)) end++;
    if (end > start + 1 && !parent.ending && parent.hasTestToRun) yield* runSuiteHooks(parent, 'before');
    yield together(children.slice(start, end).map(runEntry));
  }
}

/**
 * Marks what is running, or else the suite that is being declared, as needing something that the harness lacks.
 * @param {string} what
 * @param {Entry} [entry]
 */
function refuse(what, entry = current()) {
  if (entry.ending?.status !== 'refused') entry.ending = { status: 'refused', reason: `${what} is not modelled` };
}

/** A module mock changes what all the tests of its file see. */
function refuseModuleMock() {
  refuse('a module mock', root);
  refuse('a module mock');
}

/** Ends the running test or hook as skipped. @returns {never} */
function skipNow() {
  current().ending = { status: 'skipped', reason: '' };
  throw ENDED;
}

/** Fails a test or a hook, without waiting for its function. @param {Entry} entry @param {unknown} error */
function abort(entry, error) {
  fail(entry, error);
  open.findLast((call) => call.entry === entry)?.end();
}

/** @param {Style} chosen */
function useStyle(chosen) {
  style = chosen;
  process.on('uncaughtException', (error) => {
    if (style.uncaught) style.uncaught(error);
    else if (running.length === 0) throw error;
    else abort(current(), error);
  });
  process.on('exit', (code) => {
    for (const { name } of running.toReversed()) host.finish(name, 'failed', `The process exits with ${code} in the test.`);
  });
}

module.exports = { useStyle, runEntry, runChildren, runSuiteHooks, running, current, abort, refuse, refuseModuleMock, skipNow };
