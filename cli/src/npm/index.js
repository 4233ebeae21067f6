'use strict';
// The `loopspec` module under real Node. Under the `loopspec` command the model takes its place, and tries every case.

// Taken before a test can fake them.
const { setTimeout, setImmediate } = require('node:timers');
const { random } = Math;

const LONGEST_DELAY = 5;

/** @type {typeof import('./index').anyTime} */
exports.anyTime = (/** @type {any} */ value = undefined) =>
  new Promise((resolve) => {
    const delay = Math.floor(random() * (LONGEST_DELAY + 1));
    if (delay === 0) setImmediate(resolve, value);
    else setTimeout(resolve, delay, value);
  });

/** @type {typeof import('./index').oneOf} */
exports.oneOf = (...values) => {
  if (values.length === 0) throw new TypeError('oneOf() needs at least one value');
  return values[Math.floor(random() * values.length)];
};
