'use strict';
// One call of a test's or a hook's function, until it ends in one of the ways that runners know.

const host = require('./host');
const { inspect } = require('util');
const { setTimeout, clearTimeout, setImmediate, process } = globalThis;

/** @typedef {import('./tree').Entry} Entry */

/**
 * A shorter time limit is a timer, which races with the test. A longer one is passed only by waiting that long for
 * timers, since a machine that is as slow as the bounds allow at each of many steps would fail every test.
 */
const RACED_BELOW = 2000;

/** How long unreferenced timers get to end a test that has no time limit and nothing else to wait for. */
const LAST_CHANCE = 5000;

/** Thrown to end a test that has been given its ending already. */
const ENDED = new Error('the test has ended');

/** @type {Call[]} The calls that have not ended, oldest first. */
const open = [];

/** Records a failure, unless the entry has an ending. @param {Entry} entry @param {unknown} error */
function fail(entry, error) {
  if (error !== ENDED) entry.ending ??= { status: 'failed', reason: describe(error), error };
}

/** @param {any} error */
function describe(error) {
  if (typeof error?.stack !== 'string') return typeof error === 'string' ? error : inspect(error);
  const lines = error.stack.includes(error.message) ? error.stack : `${error.message}\n${error.stack}`;
  return lines.replace(/\n\s+at .*\bnode:.*/g, '');
}

class Call {
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #limit = Infinity;
  #hasOutlasted = false;
  #resume;

  /** @param {Entry} entry the test, or the suite of a hook @param {() => void} resume */
  constructor(entry, resume) {
    this.entry = entry;
    this.#resume = resume;
    open.push(this);
  }

  get limit() {
    return this.#limit;
  }

  /** Starts the time limit anew. Zero is none. */
  set limit(millis) {
    this.#limit = millis > 0 && millis < 2 ** 31 ? millis : Infinity;
    clearTimeout(this.#timer);
    if (this.#limit < RACED_BELOW) this.#timer = setTimeout(() => this.#timeOut(), this.#limit);
    this.#watch();
  }

  #watch() {
    if (this.#limit < RACED_BELOW || this.#limit === Infinity) host.watch();
    else host.watch(this.#limit, () => this.#timeOut());
  }

  #timeOut() {
    this.fail(`The test takes longer than its time limit of ${this.#limit} ms.`);
  }

  /**
   * A real runner's own timer keeps the process alive, so timers that do not may yet end the test. What they start is
   * waited for, however slow it is.
   */
  outlast() {
    const wait = this.#limit === Infinity ? LAST_CHANCE : this.#limit;
    if (this.#hasOutlasted) setImmediate(() => this.fail('The test never finishes: nothing is left that could end it.'));
    else this.#timer = setTimeout(() => (this.#hasOutlasted = true), wait);
  }

  /** @param {unknown} error */
  fail(error) {
    fail(this.entry, error);
    this.end();
  }

  end() {
    if (!open.includes(this)) return;
    open.splice(open.indexOf(this), 1);
    clearTimeout(this.#timer);
    if (open.length > 0) open[open.length - 1].#watch();
    else host.watch();
    this.#resume();
  }

  /** The `done` callback. A second call fails the test even though it is over. */
  callback() {
    let isCalled = false;
    return (/** @type {unknown} */ error) => {
      if (isCalled) throw new Error('done() is called more than once');
      isCalled = true;
      if (error) this.fail(error);
      else this.end();
    };
  }

  /**
   * Calls the function. If it takes a callback, it is not over until it calls that.
   * @param {() => any} invoke
   * @param {boolean} takesCallback
   */
  run(invoke, takesCallback) {
    try {
      const result = invoke();
      if (typeof result?.then === 'function') {
        result.then(
          () => takesCallback || this.end(),
          (/** @type {unknown} */ error) => this.fail(error),
        );
      } else if (!takesCallback) {
        this.end();
      }
    } catch (error) {
      this.fail(error);
    }
  }
}

process.on('beforeExit', () => open.at(-1)?.outlast());

module.exports = { Call, open, fail, describe, ENDED };
