'use strict';
// The harness waits with generators and callbacks. Promises would put microtasks between a Mocha hook and its test.

const { setImmediate, queueMicrotask } = globalThis;

/** @typedef {(resume: () => void) => void} Wait Calls `resume` when the wait is over, which may be at once. */
/** @typedef {Generator<Wait, void, void>} Steps */

/** How many microtasks stand for a runner's own chain of awaits. */
const RUNNER_AWAITS = 8;

/** @param {Steps} steps @param {() => void} [then] */
function perform(steps, then) {
  for (let next = steps.next(); !next.done; next = steps.next()) {
    let state = 'starting';
    next.value(() => (state === 'waiting' ? perform(steps, then) : (state = 'over')));
    if (state !== 'over') {
      state = 'waiting';
      return;
    }
  }
  then?.();
}

/** @type {Wait} */
const immediate = (resume) => void setImmediate(resume);

/** @type {Wait} */
const microtask = (resume) => queueMicrotask(resume);

/** @param {() => void} resume */
const awaits = async (resume) => {
  for (let i = 0; i < RUNNER_AWAITS; i++) await undefined;
  resume();
};

/** @param {Promise<unknown>} promise @returns {Wait} */
const settled = (promise) => (resume) => promise.then(resume, resume);

/** Runs some steps side by side. @param {Steps[]} all @returns {Wait} */
const together = (all) => (resume) => {
  let left = all.length;
  for (const steps of all) perform(steps, () => --left === 0 && resume());
};

module.exports = { perform, immediate, microtask, awaits, settled, together };
