// Makes file operations finish in a given order, as a slow disk or a busy thread pool could. A call is only started
// late, or its completion held back. Each is the real call, and each calls back from a real poll phase.
'use strict';
const { AsyncResource } = require('async_hooks');

/** @type {Record<string, any>} */
const binding = /** @type {any} */ (process).binding('fs');
const Request = binding.FSReqCallback || binding.FSReqWrap;
const { access } = binding;

/** What the steps call the functions of the binding that do the same thing. */
const SAME_AS = new Map([
  ['openFileHandle', 'open'],
  ['writeBuffer', 'write'],
  ['writeBuffers', 'write'],
  ['writeString', 'write'],
  ['readBuffers', 'read'],
]);

/** Milliseconds: in which a thread gets a call done, in which sockets catch up, and after which a step is given up. */
const CALL_TIME = 4;
const GRACE = 25;
const PATIENCE = 1500;

/**
 * One call, which is one trip through the thread pool. It is named by its kind and its number among those: "stat 2".
 * @typedef {object} Trip
 * @property {(() => void) | null} start makes the call; null once it has been made
 * @property {(() => void) | null} deliver calls back; null until the call has finished
 */

/**
 * Each step is a verb and a name. "see" waits until the program has asked for a trip, or has reached a point. "do"
 * makes a trip's call once the running callback is over, and waits for it. "now" makes it at once, and holds the
 * program up meanwhile. "end" lets a trip call back. "wait" gives sockets some time.
 * @param {string[]} steps
 * @param {{ longestSleep: number, pause: (millis: number) => void, callsBack: (trip: string) => void }} host
 * @returns {(point: string) => void} to be told of each point that the program reaches
 */
module.exports = function order(steps, { longestSleep, pause, callsBack }) {
  /** @type {Map<string, Trip>} */
  const held = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  const expected = new Set(steps);
  const seen = new Set();
  let next = 0;
  let since = Date.now();
  let isLooking = false;
  const now = Date.now;

  /**
   * Takes a step, and says whether it is over.
   * @param {string} step
   * @param {boolean} isQuiet whether this is a callback of the poll phase in which the program has not yet run
   */
  function take(step, isQuiet) {
    const [verb] = step.split(' ');
    const name = step.slice(verb.length + 1);
    const trip = held.get(name);
    if (verb === 'see') return seen.has(name);
    if (verb === 'wait') return now() - since > GRACE;
    if (!trip) return true;
    if (trip.start && (verb === 'now' || isQuiet)) {
      trip.start();
      if (verb === 'now') pause(CALL_TIME);
    }
    return verb === 'now' || (trip.deliver !== null && (verb === 'do' || isQuiet));
  }

  /** @param {boolean} isQuiet */
  function advance(isQuiet) {
    if (isQuiet && next === steps.length) steps.push(...[...held.keys()].map((name) => `end ${name}`));
    while (next < steps.length && (take(steps[next], isQuiet) || now() - since > longestSleep + PATIENCE)) {
      const step = steps[next++];
      const trip = step.startsWith('end ') ? held.get(step.slice(4)) : undefined;
      since = now();
      if (trip && trip.deliver) {
        held.delete(step.slice(4));
        look();
        callsBack(step.slice(4));
        trip.deliver();
        return advance(false);
      }
    }
    look();
  }

  /** While a trip is held, an empty one keeps the loop alive in its place, and brings it back to the poll phase. */
  function look() {
    if (isLooking || held.size === 0) return;
    const request = new Request();
    request.oncomplete = () => {
      isLooking = false;
      advance(true);
    };
    isLooking = true;
    access(__dirname, 0, request);
  }

  /** @param {string} name */
  function see(name) {
    seen.add(name);
    advance(false);
  }

  /**
   * @param {string} kind
   * @param {(finish: (deliver: () => void) => void) => void} call
   */
  function hold(kind, call) {
    counts.set(kind, (counts.get(kind) || 0) + 1);
    const name = `${kind} ${counts.get(kind)}`;
    if (!expected.has(`see ${name}`)) return call((deliver) => deliver());
    /** @type {Trip} */
    const trip = {
      deliver: null,
      start() {
        trip.start = null;
        call((deliver) => {
          trip.deliver = deliver;
          advance(true);
        });
      },
    };
    held.set(name, trip);
    see(name);
  }

  /**
   * @param {string} kind
   * @param {() => Promise<unknown>} call
   */
  const holdPromise = (kind, call) =>
    new Promise((resolve, reject) =>
      hold(kind, (finish) =>
        call().then(
          (value) => finish(() => resolve(value)),
          (error) => finish(() => reject(error)),
        ),
      ),
    );

  /**
   * @param {string} kind
   * @param {{ oncomplete: (...results: unknown[]) => void }} request
   * @param {() => void} call
   */
  function holdCallback(kind, request, call) {
    const { oncomplete } = request;
    const context = new AsyncResource('held');
    hold(kind, (finish) => {
      request.oncomplete = (...results) => {
        // Node has one array for the status of every file.
        const kept = results.map((result) => (ArrayBuffer.isView(result) && 'slice' in result && kind.endsWith('stat') ? /** @type {Float64Array} */ (result).slice() : result));
        finish(() => context.runInAsyncScope(oncomplete, request, ...kept));
      };
      call();
    });
  }

  for (const [name, real] of Object.entries(binding)) {
    if (typeof real !== 'function' || !/^[a-z]/.test(name)) continue;
    const kind = SAME_AS.get(name) || name;
    binding[name] = (/** @type {any[]} */ ...args) => {
      const request = args.find((argument) => argument instanceof Request);
      const call = () => real.apply(binding, args);
      if (request) return holdCallback(kind, request, call);
      return args.includes(binding.kUsePromises) ? holdPromise(kind, call) : call();
    };
  }
  const { close } = binding.FileHandle.prototype;
  binding.FileHandle.prototype.close = function () {
    return holdPromise('close', () => close.call(this));
  };
  return see;
};
