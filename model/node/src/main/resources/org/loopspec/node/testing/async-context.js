'use strict';
// Carries a value through awaits and callbacks, as `AsyncLocalStorage` does, without loading Node's library.

const host = require('./host');

const KEY = Symbol('harness');

/** The library shares the context. Node 24 copies it as a map and older versions as an object, so it is both. */
class Context extends Map {
  /** @param {any} outer @param {unknown} value */
  constructor(outer, value) {
    super(outer?.[Symbol.iterator]?.());
    Object.assign(this, outer, { [KEY]: value }).set(KEY, value);
  }

  /** @param {unknown} store */
  disable(store) {
    this.delete(store);
  }
}

/** What runs from here on, and all that it starts, find the value with `carried`. @param {unknown} value */
function carry(value) {
  host.setContext(new Context(host.context(), value));
}

/**
 * Calls a function. It, and all that it starts, then find the value with `carried`.
 * @template T
 * @param {unknown} value
 * @param {() => T} action
 */
function carrying(value, action) {
  const outer = host.context();
  carry(value);
  try {
    return action();
  } finally {
    host.setContext(outer);
  }
}

function carried() {
  const context = host.context();
  return context?.[KEY] ?? context?.get?.(KEY);
}

module.exports = { carry, carrying, carried };
