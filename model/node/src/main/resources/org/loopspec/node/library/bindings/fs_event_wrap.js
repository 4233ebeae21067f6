// `fs.watch`, as inotify serves it (src/fs_event_wrap.cc). A trip's change is noticed only when the trip calls back,
// and a real one may be noticed before, so a program that watches gets an answer that is sampled.
'use strict';

const { basename, dirname } = require('path');
const host = internalBinding('loopspec');
const fs = internalBinding('fs');
const { wakeUp, hold } = internalBinding('process_methods');

/** @type {Set<FSEvent>} */
const watching = new Set();

class FSEvent {
  /** @type {Function} */
  onchange = () => {};
  initialized = false;
  #path = '';
  /** @type {BufferEncoding | 'buffer'} */
  #encoding = 'utf8';
  #holds = false;
  /** The kernel drops an event that is the same as the last one that is still unread. */
  #lastUnread = '';

  /** @type {(path: string, persistent: boolean, recursive: boolean, encoding?: BufferEncoding) => number} */
  start(path, persistent, recursive, encoding) {
    try {
      this.#path = fs.realpath(path, 'utf8');
    } catch (error) {
      return /** @type {any} */ (error).errno;
    }
    host.sampled('when a change to a watched file is noticed');
    this.#encoding = encoding ?? 'utf8';
    this.initialized = true;
    watching.add(this);
    this.#hold(persistent);
    return 0;
  }

  /** @type {(event: string, path: string) => void} */
  notice(event, path) {
    if ((path !== this.#path && dirname(path) !== this.#path) || this.#lastUnread === event + path) return;
    this.#lastUnread = event + path;
    const name = require('buffer').Buffer.from(basename(path));
    wakeUp('fs.watch', () => {
      this.#lastUnread = '';
      if (this.initialized) this.onchange(0, event, this.#encoding === 'buffer' ? name : name.toString(this.#encoding));
    });
  }

  /** @param {boolean} wanted */
  #hold(wanted) {
    const holds = wanted && this.initialized;
    if (holds !== this.#holds) hold(holds ? 1 : -1);
    this.#holds = holds;
  }

  ref() {
    this.#hold(true);
  }

  unref() {
    this.#hold(false);
  }

  close() {
    this.#hold(false);
    this.initialized = false;
    watching.delete(this);
  }
}

fs.listen((/** @type {string} */ event, /** @type {string} */ path) => {
  for (const handle of watching) handle.notice(event, path);
});

binding.FSEvent = FSEvent;
