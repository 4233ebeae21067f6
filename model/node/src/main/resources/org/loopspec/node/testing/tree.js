'use strict';
// The suites and tests of a file, as its calls of `describe` and `it` declare them.

/** @typedef {(this: any, ...args: any[]) => unknown} Body */
/** @typedef {'before' | 'after' | 'beforeEach' | 'afterEach'} HookKind */
/** @typedef {{ body: Body, timeout?: number }} Hook */
/**
 * @typedef {object} Marks
 * @property {unknown} [skip]
 * @property {boolean} [only]
 * @property {boolean} [fails] the test passes by failing
 * @property {boolean} [concurrent]
 * @property {number} [timeout]
 * @property {number} [retry]
 * @property {number} [plan]
 */
/** @typedef {{ status: import('./host').Status, reason: string, error?: unknown }} Ending */

/** A suite, or a test, which has a body. Under `node:test` a test may have children and hooks too. */
class Entry {
  /** @type {Entry[]} */
  children = [];
  /** @type {Record<HookKind, Hook[]>} */
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  /** @type {Ending | undefined} What went wrong. For a suite, each test that is left in it ends so too. */
  ending;
  /** @type {Promise<unknown> | undefined} Settles once the children are declared. */
  declared;
  /** @type {(() => void) | undefined} Called when it has run. */
  onEnd;
  /** @type {any} What the runner gives the body. */
  context;
  /** Whether some entry below it is marked `only`. */
  hasOnly = false;
  /** Whether its function and its hooks have ended. */
  isOver = false;

  /** @param {Entry | undefined} parent @param {string} title @param {Marks} marks @param {Body} [body] */
  constructor(parent, title, marks, body) {
    this.parent = parent;
    this.title = title;
    this.marks = marks;
    this.body = body;
    parent?.children.push(this);
    for (let above = parent; marks.only && above && !above.body; above = above.parent) above.hasOnly = true;
  }

  /** @returns {Entry[]} From the file's root down to this. */
  get path() {
    return this.parent ? [...this.parent.path, this] : [this];
  }

  get titles() {
    return this.path.slice(1).map((entry) => entry.title);
  }

  /** @returns {boolean} */
  get isSkipped() {
    const { parent, marks } = this;
    return !!marks.skip || (!!parent && (parent.isSkipped || (parent.hasOnly && !marks.only && !this.hasOnly)));
  }

  /** @returns {boolean} */
  get hasTestToRun() {
    return !this.isSkipped && (!!this.body || this.children.some((child) => child.hasTestToRun));
  }

  /**
   * The nearest setting of a mark, on this or above it.
   * @template {keyof Marks} K
   * @param {K} name
   * @returns {Marks[K]}
   */
  inherited(name) {
    return this.marks[name] ?? this.parent?.inherited(name);
  }
}

const root = new Entry(undefined, '', {});

/** The suite that declarations go into. */
const declaring = { suite: root };

/**
 * Calls a suite's function, with its declarations going into it.
 * @template T
 * @param {Entry} suite
 * @param {() => T} declare
 */
function within(suite, declare) {
  const outer = declaring.suite;
  declaring.suite = suite;
  try {
    return declare();
  } finally {
    declaring.suite = outer;
  }
}

/** A test may be named by a function or a class. @param {unknown} name */
function titleOf(name) {
  return typeof name === 'function' ? name.name || '<anonymous>' : String(name);
}

module.exports = { Entry, root, declaring, within, titleOf };
