'use strict';
// The methods of `jest` and `vi` that work the fake clock.

const host = require('./host');
const { FakeClock, pause } = require('./fake-clock');
const { Date: RealDate } = globalThis;

const TIMERS = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'setImmediate', 'clearImmediate'];
const CLOCKS = ['Date', 'performance', 'hrtime'];

/**
 * @typedef {object} Config
 * @property {number | Date} [now]
 * @property {string[]} [toFake]
 * @property {string[]} [doNotFake]
 * @property {unknown} [advanceTimers]
 * @property {unknown} [shouldAdvanceTime]
 */

/**
 * @param {() => unknown} self the object that the methods give, so that calls chain
 * @param {string[]} faked what is faked unless a test says otherwise
 */
function fakeTimers(self, faked) {
  /** @type {FakeClock | undefined} */
  let clock;
  let fakesTimers = false;
  /** @param {(clock: FakeClock, ...args: any[]) => unknown} act */
  const sync = (act) => (/** @type {unknown[]} */ ...args) => (clock && act(clock, ...args), self());
  /** @param {(clock: FakeClock, ...args: any[]) => Promise<void>} act */
  const async = (act) => async (/** @type {unknown[]} */ ...args) => (clock && (await pause(), await act(clock, ...args)), self());
  const untilFirst = (/** @type {FakeClock} */ clock) => (clock.first?.at ?? clock.elapsed) - clock.elapsed;

  return {
    /** @param {Config} [config] */
    useFakeTimers(config) {
      if (config?.advanceTimers || config?.shouldAdvanceTime) host.refuse('a fake clock that advances by itself');
      const now = config?.now ?? clock?.now;
      clock?.remove();
      const names = (config?.toFake ?? faked).filter((name) => !config?.doNotFake?.includes(name));
      clock = new FakeClock(now === undefined ? undefined : Number(now), names);
      fakesTimers = true;
      return self();
    },
    useRealTimers() {
      clock?.remove();
      clock = undefined;
      fakesTimers = false;
      return self();
    },
    /** @param {number | string | Date} time */
    setSystemTime(time) {
      clock ??= new FakeClock(undefined, ['Date']);
      clock.now = new RealDate(time).getTime();
      return self();
    },
    isFakeTimers: () => fakesTimers,
    now: () => clock?.now ?? RealDate.now(),
    getRealSystemTime: () => RealDate.now(),
    getMockedSystemTime: () => (clock ? new RealDate(clock.now) : null),
    getTimerCount: () => (clock ? clock.timers.size + clock.jobs.length : 0),
    clearAllTimers: sync((clock) => clock.timers.clear()),
    runAllTicks: sync((clock) => clock.runJobs()),
    runAllImmediates: sync((clock) => {
      while (clock.first?.isImmediate) clock.fire(clock.first);
    }),
    runAllTimers: sync((clock) => clock.advance(Infinity)),
    runAllTimersAsync: async((clock) => clock.advanceAsync(Infinity)),
    runOnlyPendingTimers: sync((clock) => clock.advance(clock.untilLast)),
    runOnlyPendingTimersAsync: async((clock) => clock.advanceAsync(clock.untilLast)),
    advanceTimersByTime: sync((clock, millis) => clock.advance(millis)),
    runTimersToTime: sync((clock, millis) => clock.advance(millis)),
    advanceTimersByTimeAsync: async((clock, millis) => clock.advanceAsync(millis)),
    advanceTimersToNextTimer: sync((clock, steps = 1) => {
      for (let i = 0; i < steps; i++) clock.advance(untilFirst(clock));
    }),
    advanceTimersToNextTimerAsync: async(async (clock, steps = 1) => {
      for (let i = 0; i < steps; i++) await clock.advanceAsync(untilFirst(clock));
    }),
  };
}

module.exports = { fakeTimers, TIMERS, CLOCKS };
