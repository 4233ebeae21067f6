'use strict';

const { setTimeout } = globalThis;

/**
 * Tries something until it no longer throws, as the runners' `waitFor` does.
 * @param {() => unknown} attempt
 * @param {number | { timeout?: number, interval?: number }} [options]
 * @param {(millis: number) => void} [beforeAttempt]
 */
async function poll(attempt, options = {}, beforeAttempt) {
  const { timeout = 1000, interval = 50 } = typeof options === 'number' ? { timeout: options } : options;
  for (let waited = 0; ; waited += interval) {
    try {
      beforeAttempt?.(interval);
      return await attempt();
    } catch (error) {
      if (waited + interval >= timeout) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, interval));
  }
}

module.exports = { poll };
