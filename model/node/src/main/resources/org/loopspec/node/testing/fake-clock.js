'use strict';
// Fake timers, for every runner: a clock that moves only when a test moves it.

const host = require('./host');
const { promisify } = require('util');
const { Date: RealDate, setImmediate, process, performance } = globalThis;

/** @typedef {{ id: number, at: number, every?: number, isImmediate: boolean, run: () => void }} Timer */

/** Running all timers gives up after so many. */
const MOST_TIMERS = 100_000;

/** Lets promises settle between two timers. */
const pause = () => new Promise((resolve) => setImmediate(resolve));

class FakeClock {
  /** @type {Map<number, Timer>} */
  timers = new Map();
  /** @type {(() => void)[]} Faked ticks and microtasks. */
  jobs = [];
  /** The milliseconds that it has been moved on by. */
  elapsed = 0;
  #nextId = 1;
  #isInTimer = false;
  /** @type {(() => void)[]} */
  #undo = [];

  /** @param {number} start what `Date.now()` shows at first @param {string[]} names what is faked */
  constructor(start = host.epoch, names) {
    this.start = start;
    const fakes = this.#fakes();
    for (const name of names.filter((name) => name in fakes)) this.replace(...fakes[name]);
  }

  get now() {
    return this.start + Math.floor(this.elapsed);
  }

  /** Changes the date, and no timer. */
  set now(time) {
    this.start = time - Math.floor(this.elapsed);
  }

  /** Replaces a property until the clock is removed. @param {any} owner @param {string} key @param {unknown} value */
  replace(owner, key, value) {
    const original = Object.getOwnPropertyDescriptor(owner, key);
    this.#undo.unshift(() => (original ? Object.defineProperty(owner, key, original) : delete owner[key]));
    Object.defineProperty(owner, key, { value, writable: true, configurable: true, enumerable: original?.enumerable });
  }

  remove() {
    for (const undo of this.#undo.splice(0)) undo();
  }

  /** @returns {Record<string, [object, string, unknown]>} */
  #fakes() {
    /** @typedef {(...args: unknown[]) => void} Callback */
    /** @type {(callback: Callback, delay?: unknown, ...args: unknown[]) => object} */
    const setTimeout = (callback, delay, ...args) => this.#add(() => callback(...args), delay, false);
    /** @type {typeof setTimeout} */
    const setInterval = (callback, delay, ...args) => this.#add(() => callback(...args), delay, true);
    /** @type {(callback: Callback, ...args: unknown[]) => object} */
    const setImmediate = (callback, ...args) => this.#add(() => callback(...args), 0, false, true);
    /** @type {(callback: Callback, ...args: unknown[]) => void} */
    const nextTick = (callback, ...args) => void this.jobs.push(() => callback(...args));
    const clear = (/** @type {unknown} */ timer) => void this.timers.delete(Number(timer));
    Object.defineProperty(setTimeout, promisify.custom, {
      value: (/** @type {number} */ delay, /** @type {unknown} */ value) => new Promise((done) => setTimeout(done, delay, value)),
    });
    const hrtime = Object.assign(
      ([seconds, nanos] = [0, 0]) => {
        const since = this.elapsed * 1e6 - seconds * 1e9 - nanos;
        return [Math.floor(since / 1e9), since % 1e9];
      },
      { bigint: () => BigInt(Math.round(this.elapsed * 1e6)) },
    );
    const globals = { setTimeout, setInterval, setImmediate, clearTimeout: clear, clearInterval: clear };
    const more = { clearImmediate: clear, queueMicrotask: nextTick, Date: this.#date() };
    return {
      ...Object.fromEntries(Object.entries({ ...globals, ...more }).map(([name, fake]) => [name, [globalThis, name, fake]])),
      nextTick: [process, 'nextTick', nextTick],
      hrtime: [process, 'hrtime', hrtime],
      performance: [performance, 'now', () => this.elapsed],
    };
  }

  #date() {
    const now = () => this.now;
    return new Proxy(RealDate, {
      apply: () => new RealDate(now()).toString(),
      construct: (_, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], target),
      get: (_, key) => (key === 'now' && !('mock' in RealDate.now) ? now : Reflect.get(RealDate, key)),
    });
  }

  /** @param {() => void} run @param {unknown} given @param {boolean} repeats */
  #add(run, given, repeats, isImmediate = false) {
    const millis = Math.trunc(Number(given));
    const delay = millis >= 2 ** 31 ? 1 : millis > 0 ? millis : 0;
    /** @type {Timer} */
    const timer = { id: this.#nextId++, at: 0, every: repeats ? Math.max(1, delay) : undefined, isImmediate, run };
    let isReferenced = true;
    const handle = {
      ref: () => ((isReferenced = true), handle),
      unref: () => ((isReferenced = false), handle),
      hasRef: () => isReferenced,
      refresh: () => {
        // A timer of no delay that sets another must not keep the clock from moving on.
        timer.at = this.elapsed + (delay || (this.#isInTimer && !isImmediate ? 1 : 0));
        this.timers.set(timer.id, timer);
        return handle;
      },
      close: () => this.timers.delete(timer.id),
      [Symbol.toPrimitive]: () => timer.id,
    };
    return handle.refresh();
  }

  /** The timer that is due first. */
  get first() {
    /** @type {Timer | undefined} */
    let first;
    for (const timer of this.timers.values()) {
      if (!first || (timer.at - first.at || +first.isImmediate - +timer.isImmediate || timer.id - first.id) < 0) first = timer;
    }
    return first;
  }

  /** How far off the last timer is. */
  get untilLast() {
    return Math.max(0, ...Array.from(this.timers.values(), (timer) => timer.at - this.elapsed));
  }

  runJobs() {
    while (this.jobs.length > 0) this.jobs.shift()?.();
  }

  /** Moves on by some milliseconds, or for Infinity until no timer is left. It yields before each timer. @param {number} millis */
  *moving(millis) {
    const end = this.elapsed + millis;
    for (let count = 0; ; count++) {
      yield;
      this.runJobs();
      const timer = this.first;
      if (!timer || timer.at > end) break;
      if (count === MOST_TIMERS && end === Infinity) throw new Error(`Aborting after running ${count} timers, assuming an infinite loop!`);
      this.fire(timer);
    }
    if (end !== Infinity) this.elapsed = Math.max(this.elapsed, end);
  }

  /** @param {Timer} timer */
  fire(timer) {
    this.elapsed = Math.max(this.elapsed, timer.at);
    if (timer.every) timer.at += timer.every;
    else this.timers.delete(timer.id);
    this.#isInTimer = true;
    try {
      timer.run();
    } finally {
      this.#isInTimer = false;
    }
  }

  /** @param {number} millis */
  advance(millis) {
    Array.from(this.moving(millis));
  }

  /** @param {number} millis */
  async advanceAsync(millis) {
    for (const steps = this.moving(millis); !steps.next().done; ) await pause();
  }
}

module.exports = { FakeClock, pause };
