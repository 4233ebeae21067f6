// What the rest of the library asks of the timers, which are the model's.
'use strict';

const { NumberIsFinite, Symbol } = primordials;
const { ERR_OUT_OF_RANGE } = require('internal/errors').codes;
const { validateNumber } = require('internal/validators');

const { startTimeout } = internalBinding('loopspec');
const { setImmediate } = internalBinding('loopspec').originals;

const TIMEOUT_MAX = 2 ** 31 - 1;

/**
 * @param {Function} callback
 * @param {number} after
 */
const setUnrefTimeout = (callback, after) => startTimeout(callback, after, undefined, false, false);

/**
 * @param {number} millis
 * @param {string} name
 */
function getTimerDuration(millis, name) {
  validateNumber(millis, name);
  if (millis < 0 || !NumberIsFinite(millis)) throw new ERR_OUT_OF_RANGE(name, 'a non-negative finite number', millis);
  if (millis <= TIMEOUT_MAX) return millis;
  process.emitWarning(
    `${millis} does not fit into a 32-bit signed integer.\nTimer duration was truncated to ${TIMEOUT_MAX}.`,
    'TimeoutOverflowWarning',
  );
  return TIMEOUT_MAX;
}

module.exports = {
  TIMEOUT_MAX,
  kTimeout: Symbol('timeout'),
  getTimerDuration,
  setUnrefTimeout,
  // The library inserts a timeout right after it makes one, so the model does both at once.
  /** @param {unknown[]} settings */
  Timeout: function Timeout(...settings) {
    return startTimeout(...settings);
  },
  insert() {},
  /**
   * @param {Function} callback
   * @param {unknown[]} [args]
   */
  Immediate: function Immediate(callback, args = []) {
    return setImmediate(callback, ...args);
  },
  /**
   * @param {unknown} spent
   * @param {Function} callback
   * @param {number} after
   * @param {unknown} argument
   */
  reuseOrCreateUnrefTimeout: (spent, callback, after, argument) =>
    startTimeout(callback, after, [argument], false, false),
};
