// The abstract operations of a readable stream, its default reader and its default controller (Streams, 4.9).
import { deferred, fulfil, promised, rejected, rejectQuietly, resolved, upon } from './host.js';
import { Queue } from './queue.js';

/** @typedef {import('./host.js').Callback} Callback */
/** @typedef {{ chunk: (chunk: any) => void, close: () => void, error: (reason: any) => void }} ReadRequest */
/** @typedef {{ start?: Callback, pull?: Callback, cancel?: Callback }} Algorithms */

/** A readable stream with its controller. */
export class Source {
  /** @type {'readable' | 'closed' | 'errored'} */
  state = 'readable';
  /** @type {unknown} */
  storedError;
  /** @type {Reader | undefined} */
  reader;
  disturbed = false;
  closeRequested = false;
  #started = false;
  #pulling = false;
  #pullAgain = false;

  /**
   * @param {Algorithms} algorithms
   * @param {import('./queue.js').Strategy} strategy
   */
  constructor(algorithms, strategy) {
    this.algorithms = /** @type {Algorithms} */ ({ __proto__: null, ...algorithms });
    this.queue = new Queue(strategy);
  }

  start() {
    upon(
      resolved(this.algorithms.start?.()),
      () => {
        this.#started = true;
        this.#pullIfNeeded();
      },
      (reason) => this.error(reason),
    );
    return this;
  }

  get isOpen() {
    return !this.closeRequested && this.state === 'readable';
  }

  get desiredSize() {
    return this.state === 'errored' ? null : this.state === 'closed' ? 0 : this.queue.desiredSize;
  }

  get wantsChunk() {
    return this.isOpen && this.#started && (!!this.reader?.requests.length || this.queue.desiredSize > 0);
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!this.isOpen) return;
    const request = this.reader?.requests.shift();
    if (request) {
      request.chunk(chunk);
    } else {
      try {
        this.queue.add(chunk, Number(this.queue.strategy.size(chunk)));
      } catch (reason) {
        this.error(reason);
        throw reason;
      }
    }
    this.#pullIfNeeded();
  }

  requestClose() {
    if (!this.isOpen) return;
    this.closeRequested = true;
    if (this.queue.entries.length === 0) this.#close();
  }

  /** @param {unknown} reason */
  error(reason) {
    if (this.state !== 'readable') return;
    this.queue.clear();
    this.state = 'errored';
    this.storedError = reason;
    this.reader?.fail(reason);
  }

  /** @param {unknown} reason */
  cancel(reason) {
    this.disturbed = true;
    if (this.state !== 'readable') return this.state === 'closed' ? resolved() : rejected(this.storedError);
    this.#close();
    this.queue.clear();
    return upon(
      promised(() => this.algorithms.cancel?.(reason)),
      () => {},
    );
  }

  /** @param {ReadRequest} request */
  read(request) {
    this.disturbed = true;
    if (this.state === 'closed') {
      request.close();
    } else if (this.state === 'errored') {
      request.error(this.storedError);
    } else if (this.queue.entries.length > 0) {
      const chunk = this.queue.take();
      if (this.closeRequested && this.queue.entries.length === 0) this.#close();
      else this.#pullIfNeeded();
      request.chunk(chunk);
    } else {
      this.reader?.requests.push(request);
      this.#pullIfNeeded();
    }
  }

  #close() {
    this.state = 'closed';
    if (!this.reader) return;
    fulfil(this.reader.closed);
    for (const request of this.reader.requests.splice(0)) request.close();
  }

  #pullIfNeeded() {
    if (!this.wantsChunk) return;
    this.#pullAgain = this.#pulling;
    if (this.#pulling) return;
    this.#pulling = true;
    upon(
      promised(() => this.algorithms.pull?.()),
      () => {
        this.#pulling = false;
        if (this.#pullAgain) {
          this.#pullAgain = false;
          this.#pullIfNeeded();
        }
      },
      (reason) => this.error(reason),
    );
  }
}

/** The lock on a source. */
export class Reader {
  /** @type {ReadRequest[]} */
  requests = [];
  closed = deferred();

  /** @param {Source} source */
  constructor(source) {
    if (source.reader) throw new TypeError('The stream is already locked to a reader');
    source.reader = this;
    /** @type {Source | undefined} */
    this.source = source;
    if (source.state === 'closed') fulfil(this.closed);
    else if (source.state === 'errored') this.fail(source.storedError);
  }

  /** @param {unknown} reason */
  fail(reason) {
    this.closed = rejectQuietly(this.closed, reason);
    for (const request of this.requests.splice(0)) request.error(reason);
  }

  release() {
    if (!this.source) return;
    this.source.reader = undefined;
    this.source = undefined;
    this.fail(new TypeError('This readable stream reader has been released'));
  }
}
