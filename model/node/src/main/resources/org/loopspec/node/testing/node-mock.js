'use strict';
// The `mock` of `node:test`.

const host = require('./host');
const { FakeClock } = require('./fake-clock');
const { refuseModuleMock } = require('./run');
const { promisify } = require('util');

/** The `mock` property of a mock function. */
class MockFunctionContext {
  /** @type {object[]} */
  #calls = [];
  /** @type {Map<number, Function>} */
  #once = new Map();
  #original;
  #implementation;
  #times;
  #putBack;

  /** @param {Function} original @param {Function} implementation @param {number} times @param {() => void} [putBack] */
  constructor(original, implementation, times, putBack) {
    this.#original = original;
    this.#implementation = implementation;
    this.#times = times;
    this.#putBack = putBack;
  }

  get calls() {
    return [...this.#calls];
  }

  callCount() {
    return this.#calls.length;
  }

  resetCalls() {
    this.#calls = [];
  }

  /** @param {Function} implementation */
  mockImplementation(implementation) {
    this.#implementation = implementation;
  }

  /** @param {Function} implementation */
  mockImplementationOnce(implementation, onCall = this.#calls.length) {
    this.#once.set(onCall, implementation);
  }

  restore() {
    if (this.#putBack) this.#putBack();
    else this.#implementation = this.#original;
  }

  /** The function that records its calls here. */
  spy() {
    /** @param {unknown} self @param {unknown[]} args @param {Function | undefined} target @param {(fn: Function) => unknown} act */
    const record = (self, args, target, act) => {
      const index = this.#calls.length;
      const implementation = this.#once.get(index) ?? this.#implementation;
      this.#once.delete(index);
      if (index + 1 === this.#times) this.restore();
      let result, error;
      try {
        return (result = act(implementation));
      } catch (thrown) {
        throw (error = thrown);
      } finally {
        this.#calls.push({ arguments: args, error, result, stack: new Error(), target, this: target ? result : self });
      }
    };
    return new Proxy(this.#original, {
      apply: (_, self, args) => record(self, args, undefined, (fn) => Reflect.apply(fn, self, args)),
      construct: (target, args, newTarget) => Object(record(undefined, args, target, (fn) => Reflect.construct(fn, args, newTarget))),
      get: (target, key, receiver) => (key === 'mock' ? this : Reflect.get(target, key, receiver)),
    });
  }
}

class MockTimers {
  /** @type {FakeClock | undefined} */
  #clock;

  /** @param {{ apis?: string[], now?: number | Date } | string[]} [options] */
  enable(options = {}) {
    if (this.#clock) throw Object.assign(new Error('Invalid state: MockTimers is already enabled!'), { code: 'ERR_INVALID_STATE' });
    const { apis = ['setTimeout', 'setInterval', 'setImmediate', 'Date'], now = 0 } = Array.isArray(options) ? { apis: options } : options;
    const names = apis.flatMap((name) => (name.startsWith('set') ? [name, name.replace('set', 'clear')] : [name]));
    const clock = (this.#clock = new FakeClock(Number(now), names));
    for (const name of names.filter((name) => /^(set|clear)/.test(name))) {
      clock.replace(require('timers'), name, Reflect.get(globalThis, name));
    }
    if (names.includes('setTimeout')) clock.replace(require('timers/promises'), 'setTimeout', promisify(globalThis.setTimeout));
    if (names.includes('setInterval')) {
      clock.replace(require('timers/promises'), 'setInterval', () => host.refuse('a mocked setInterval of timers/promises'));
    }
  }

  get #enabled() {
    if (this.#clock) return this.#clock;
    throw Object.assign(new Error('Invalid state: You should enable MockTimers first'), { code: 'ERR_INVALID_STATE' });
  }

  tick(millis = 1) {
    this.#enabled.advance(millis);
  }

  runAll() {
    this.tick(this.#enabled.untilLast);
  }

  /** @param {number} time */
  setTime(time) {
    this.#enabled.elapsed += time - this.#enabled.now;
  }

  reset() {
    this.#clock?.remove();
    this.#clock = undefined;
  }
}

/** @param {any[]} given */
const optionsAmong = (given) => given.find((value) => typeof value === 'object') ?? {};

class MockTracker {
  /** @type {{ restore(): void }[]} */
  #mocks = [];
  timers = new MockTimers();

  /** @param {Function} original @param {Function | undefined} implementation @param {number} times @param {() => void} [putBack] */
  #spy(original, implementation, times = Infinity, putBack) {
    const context = new MockFunctionContext(original, implementation ?? original, times, putBack);
    this.#mocks.push(context);
    return context.spy();
  }

  /** @param {any[]} given the original, an implementation and options, each of which may be left out */
  fn(...given) {
    const [original, implementation] = given.map((value) => (typeof value === 'function' ? value : undefined));
    return this.#spy(original ?? function () {}, implementation, optionsAmong(given).times);
  }

  /** @param {object} object @param {string | symbol} key @param {any[]} given */
  method(object, key, ...given) {
    const { getter, setter, times } = optionsAmong(given);
    let owner = object;
    while (owner && !Object.hasOwn(owner, key)) owner = Object.getPrototypeOf(owner);
    const descriptor = (owner && Object.getOwnPropertyDescriptor(owner, key)) ?? {};
    const part = getter ? 'get' : setter ? 'set' : 'value';
    if (typeof descriptor[part] !== 'function') {
      throw Object.assign(new TypeError(`The argument 'methodName' must be a method.`), { code: 'ERR_INVALID_ARG_VALUE' });
    }
    const implementation = given.find((value) => typeof value === 'function');
    const spy = this.#spy(descriptor[part], implementation, times, () => Object.defineProperty(object, key, descriptor));
    Object.defineProperty(object, key, { ...descriptor, [part]: spy });
    return spy;
  }

  /** @param {object} object @param {string} key @param {any[]} given */
  getter(object, key, ...given) {
    return this.method(object, key, { ...optionsAmong(given), getter: true }, ...given);
  }

  /** @param {object} object @param {string} key @param {any[]} given */
  setter(object, key, ...given) {
    return this.method(object, key, { ...optionsAmong(given), setter: true }, ...given);
  }

  property() {
    host.refuse('mock.property');
  }

  module() {
    refuseModuleMock();
    return { restore() {} };
  }

  restoreAll() {
    for (const mock of this.#mocks.toReversed()) mock.restore();
  }

  reset() {
    this.restoreAll();
    this.timers.reset();
    this.#mocks = [];
  }
}

module.exports = { MockTracker };
