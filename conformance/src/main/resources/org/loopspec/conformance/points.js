// Finds the points at which a real machine could be held up, and names each to a function that may pause there.
// It only watches: Node's timers, queues and clocks are left as they are.
'use strict';
const { createHook } = require('async_hooks');

/**
 * The points are "timer N", just before the Nth timer is set or refreshed; "callback N", as the Nth timer or immediate
 * is called; the name of a trip, such as "stat 2", as it calls back; and "print N". Each may be followed by ", clock K", just before the Kth reading of the time since, and by
 * ", done", when the script, callback or microtask that is running returns.
 */
module.exports = function watch(reach, { clocks }) {
  const counts = { timer: 0, callback: 0, print: 0 };
  const scheduled = new Set();
  let anchor = 'start';
  let readings = 0;
  let unfinished = null;
  let refreshing = false;
  let watchesRefresh = false;

  function pass(point) {
    unfinished = point;
    reach(point);
  }

  function arrive(point) {
    anchor = point;
    readings = 0;
    pass(anchor);
  }

  function count(kind) {
    arrive(`${kind} ${++counts[kind]}`);
  }

  function done() {
    const point = unfinished;
    unfinished = null;
    if (point) reach(`${point}, done`);
  }

  function before(object, method, action) {
    object[method] = new Proxy(object[method], {
      apply: (target, self, args) => (action(), Reflect.apply(target, self, args)),
    });
  }

  /** Waits for the program's first timer: in Node 10 even a cleared one of ours would give the loop another turn. */
  function watchRefresh(prototype) {
    const { refresh } = prototype;
    watchesRefresh = true;
    prototype.refresh = function () {
      count('timer');
      refreshing = true;
      refresh.call(this);
      refreshing = false;
      return this;
    };
  }

  before(process.stdout, 'write', () => count('print'));
  if (clocks) {
    const read = () => pass(`${anchor}, clock ${++readings}`);
    before(Date, 'now', read);
    before(require('perf_hooks').performance, 'now', read);
    before(process, 'hrtime', read);
    before(process.hrtime, 'bigint', read);
    global.Date = new Proxy(Date, {
      construct: (target, args, subclass) => (args.length || read(), Reflect.construct(target, args, subclass)),
    });
  }

  createHook({
    init(id, type, trigger, resource) {
      // The timer with which an HTTP server renews its Date header is none of the model's.
      if (type === 'Timeout' && resource._onTimeout.name === 'resetCache') return;
      if (type === 'Timeout' && !watchesRefresh) watchRefresh(Object.getPrototypeOf(resource));
      if (type === 'Timeout' || type === 'Immediate') scheduled.add(id);
      if (type === 'Timeout' && !refreshing) count('timer');
    },
    before: (id) => scheduled.has(id) && count('callback'),
    after: done,
  }).enable();
  return { done, arrive };
};
