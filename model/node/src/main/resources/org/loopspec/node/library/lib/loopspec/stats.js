// Some fields of a `Stats` differ from run to run, or from one file system to the next. They are filled in when they
// are read, so that only a program that looks at them gets an answer that is sampled.
'use strict';

const { BigInt, Date, MathRound, Number, ObjectKeys, ObjectPrototypeHasOwnProperty } = primordials;
const host = internalBinding('loopspec');
const { readTime } = internalBinding('fs');

const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'];

/** What `statfs` reports: an ext4 disk of 64 GB that is half full. */
const DISK = {
  type: 0xef53, bsize: 4096, frsize: 4096, blocks: 2 ** 24, bfree: 2 ** 23, bavail: 2 ** 23, files: 2 ** 22, ffree: 2 ** 21,
};

/**
 * @param {any} stats
 * @param {string} name
 * @param {[number, boolean]} stamp its milliseconds, and whether they may be read without sampling
 */
function defineTime(stats, name, { 0: millis, 1: isExact }) {
  const read = () => (isExact || readTime(), millis);
  if (typeof stats.size === 'bigint') {
    const nanos = () => BigInt(MathRound(read() * 1000)) * 1000n;
    host.defineLazily(stats, `${name}Ns`, nanos);
    host.defineLazily(stats, `${name}Ms`, () => nanos() / 1_000_000n);
  } else {
    host.defineLazily(stats, `${name}Ms`, read);
  }
  if (ObjectPrototypeHasOwnProperty(stats, name)) {
    host.defineLazily(stats, name, () => new Date(MathRound(Number(stats[`${name}Ms`]))));
  }
}

/**
 * @param {any} stats
 * @param {string} name
 * @param {(value: unknown) => void} notice
 */
function noticeRead(stats, name, notice) {
  const value = stats[name];
  host.defineLazily(stats, name, () => (notice(value), value));
}

/** @param {{getStatsFromBinding: Function, getStatFsFromBinding: Function}} utilities the exports of lib/internal/fs/utils.js */
exports.watch = (utilities) => {
  const { getStatsFromBinding, getStatFsFromBinding } = utilities;
  utilities.getStatFsFromBinding = (/** @type {boolean} */ isBig) => {
    const stats = getStatFsFromBinding([]);
    for (const name of /** @type {(keyof typeof DISK)[]} */ (ObjectKeys(stats))) {
      stats[name] = isBig ? BigInt(DISK[name]) : DISK[name];
      noticeRead(stats, name, () => host.sampled(`the ${name} that a file system reports`));
    }
    return stats;
  };
  utilities.getStatsFromBinding = (/** @type {any} */ given, offset = 0) => {
    // A watcher's earlier stat comes with its present one.
    const fields = offset === 0 ? given : given.previous;
    const stats = getStatsFromBinding(fields);
    TIMES.forEach((name, i) => defineTime(stats, name, fields.times[i]));
    for (const name of ['dev', 'ino', 'uid', 'gid']) {
      noticeRead(stats, name, (value) => host.standIn(`the ${name} of a file`, value));
    }
    for (const name of stats.isDirectory() ? ['size', 'nlink', 'blocks'] : ['blocks']) {
      noticeRead(stats, name, () => host.sampled(`the ${name} that a file system reports`));
    }
    return stats;
  };
};
