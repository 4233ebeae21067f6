// `fs.watchFile`, which looks at a path again after each interval (libuv's src/fs-poll.c).
'use strict';

const { startTimeout } = internalBinding('loopspec');
const { FSReqCallback, stat, readTime, kFsStatsFieldsNumber } = internalBinding('fs');
const { clearTimeout } = require('timers');

/** Of a stat's numbers: the mode, the inode and the size. */
const COMPARED = [1, 7, 8];

/** Of its times: when it was modified, and when its status changed. */
const COMPARED_TIMES = [1, 2];

/** @type {(old: any, now: any) => boolean} */
const differ = (old, now) =>
  COMPARED.some((i) => old[i] !== now[i]) || COMPARED_TIMES.some((i) => old.times[i][0] !== now.times[i][0]);

exports.StatWatcher = class StatWatcher {
  /** @type {Function} */
  onchange = () => {};
  #big;
  /** @type {any} */
  #timer;
  /** @type {any} */
  #seen;
  /**
   * The last error's number, 0 for none, or undefined before the first look.
   * @type {number | undefined}
   */
  #status;
  #referenced = true;
  #closed = false;

  /** @param {boolean} big */
  constructor(big) {
    this.#big = big;
    this.#seen = this.#nothing();
  }

  #nothing() {
    const fields = new (this.#big ? BigInt64Array : Float64Array)(kFsStatsFieldsNumber);
    return Object.assign(fields, { times: Array(4).fill([0, true]) });
  }

  /** @type {(path: string, interval: number) => number} */
  start(path, interval) {
    readTime();
    /** @type {(error: any, fields: any) => void} */
    const oncomplete = (error, fields = this.#nothing()) => {
      const [before, previous, status] = [this.#status, this.#seen, error?.errno ?? 0];
      this.#status = status;
      if (!error) this.#seen = fields;
      const changed = error ? status !== before : before !== undefined && (before !== 0 || differ(previous, fields));
      if (changed && !this.#closed) this.onchange(status, Object.assign(fields, { previous }));
      if (!this.#closed) this.#timer = startTimeout(look, interval, undefined, false, this.#referenced);
    };
    const look = () => stat(path, this.#big, Object.assign(new FSReqCallback(), { oncomplete }));
    look();
    return 0;
  }

  getAsyncId() {
    return 1;
  }

  ref() {
    this.#referenced = true;
    this.#timer?.ref();
  }

  unref() {
    this.#referenced = false;
    this.#timer?.unref();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
  }
};
