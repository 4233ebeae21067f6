// The abstract operations of a writable stream, its default writer and its default controller (Streams, 5.5).
import { deferred, fulfil, promised, rejected, rejectQuietly, resolved, upon } from './host.js';
import { Queue } from './queue.js';

/** @typedef {import('./host.js').Callback} Callback */
/** @typedef {import('./host.js').Deferred} Deferred */
/** @typedef {{ start?: Callback, write?: Callback, close?: Callback, abort?: Callback }} Algorithms */

/** Stands in the queue for the request to close. */
const CLOSE = Symbol('close');

/** A writable stream with its controller. */
export class Sink {
  /** @type {'writable' | 'closed' | 'erroring' | 'errored'} */
  state = 'writable';
  /** @type {unknown} */
  storedError;
  /** @type {Writer | undefined} */
  writer;
  backpressure = false;
  aborter = new AbortController();
  #started = false;
  /** @type {Deferred[]} */
  #writes = [];
  /** @type {Deferred | undefined} */
  #closeRequest;
  /** @type {Deferred | undefined} The write or the close that the underlying sink is doing. */
  #inFlight;
  #isClosing = false;
  /** @type {Deferred & { reason: unknown, wasErroring: boolean } | undefined} */
  #abortRequest;

  /**
   * @param {Algorithms} algorithms
   * @param {import('./queue.js').Strategy} strategy
   */
  constructor(algorithms, strategy) {
    this.algorithms = /** @type {Algorithms} */ ({ __proto__: null, ...algorithms });
    this.queue = new Queue(strategy);
  }

  start() {
    this.#updateBackpressure();
    upon(
      resolved(this.algorithms.start?.()),
      () => {
        this.#started = true;
        this.#advance();
      },
      (reason) => {
        this.#started = true;
        this.#dealWithRejection(reason);
      },
    );
    return this;
  }

  /** Whether a close is queued or in flight. */
  get isClosing() {
    return this.#isClosing || this.#closeRequest !== undefined;
  }

  get isOver() {
    return this.state === 'closed' || this.state === 'errored';
  }

  /** @param {unknown} reason */
  abort(reason) {
    if (this.isOver) return resolved();
    this.aborter.abort(reason);
    if (this.isOver) return resolved();
    if (this.#abortRequest) return this.#abortRequest.promise;
    const wasErroring = this.state === 'erroring';
    const request = { ...deferred(), reason: wasErroring ? undefined : reason, wasErroring };
    this.#abortRequest = request;
    if (!wasErroring) this.#startErroring(reason);
    return request.promise;
  }

  close() {
    if (this.isOver) return rejected(new TypeError(`Cannot close a ${this.state} writable stream`));
    const request = (this.#closeRequest = deferred());
    if (this.writer && this.backpressure && this.state === 'writable') fulfil(this.writer.ready);
    this.queue.add(CLOSE, 0);
    this.#advance();
    return request.promise;
  }

  /**
   * @param {Writer} writer
   * @param {unknown} chunk
   */
  write(writer, chunk) {
    let size = 1;
    try {
      if (!this.isOver && !this.#isClosing) size = Number(this.queue.strategy.size(chunk));
    } catch (reason) {
      this.error(reason);
    }
    if (writer !== this.writer) return rejected(new TypeError('This writable stream writer has been released'));
    if (this.state === 'errored') return rejected(this.storedError);
    if (this.isClosing || this.state === 'closed') return rejected(new TypeError('Cannot write to a closing writable stream'));
    if (this.state === 'erroring') return rejected(this.storedError);
    const request = deferred();
    this.#writes.push(request);
    try {
      this.queue.add(chunk, size);
    } catch (reason) {
      this.error(reason);
      return request.promise;
    }
    this.#updateBackpressure();
    this.#advance();
    return request.promise;
  }

  /** @param {unknown} reason */
  error(reason) {
    if (this.state === 'writable') this.#startErroring(reason);
  }

  #advance() {
    if (!this.#started || this.#inFlight || this.isOver) return;
    if (this.state === 'erroring') this.#finishErroring();
    else if (this.queue.entries.length > 0 && this.queue.entries[0].chunk === CLOSE) this.#processClose();
    else if (this.queue.entries.length > 0) this.#processWrite(this.queue.entries[0].chunk);
  }

  /** @param {unknown} chunk */
  #processWrite(chunk) {
    const request = (this.#inFlight = /** @type {Deferred} */ (this.#writes.shift()));
    upon(
      promised(() => this.algorithms.write?.(chunk)),
      () => {
        request.resolve();
        this.#inFlight = undefined;
        this.queue.take();
        this.#updateBackpressure();
        this.#advance();
      },
      (reason) => {
        request.reject(reason);
        this.#inFlight = undefined;
        this.#dealWithRejection(reason);
      },
    );
  }

  #processClose() {
    const request = (this.#inFlight = /** @type {Deferred} */ (this.#closeRequest));
    this.#closeRequest = undefined;
    this.#isClosing = true;
    this.queue.take();
    /** @param {(pending: Deferred) => void} settle */
    const finish = (settle) => {
      settle(request);
      if (this.#abortRequest) settle(this.#abortRequest);
      this.#inFlight = this.#abortRequest = undefined;
      this.#isClosing = false;
    };
    upon(
      promised(() => this.algorithms.close?.()),
      () => {
        finish((pending) => pending.resolve());
        this.storedError = undefined;
        this.state = 'closed';
        if (this.writer) fulfil(this.writer.closed);
      },
      (reason) => {
        finish((pending) => pending.reject(reason));
        this.#dealWithRejection(reason);
      },
    );
  }

  /** @param {unknown} reason */
  #dealWithRejection(reason) {
    if (this.state === 'writable') this.#startErroring(reason);
    else this.#finishErroring();
  }

  /** @param {unknown} reason */
  #startErroring(reason) {
    this.state = 'erroring';
    this.storedError = reason;
    if (this.writer) this.writer.ready = rejectQuietly(this.writer.ready, reason);
    if (!this.#inFlight && this.#started) this.#finishErroring();
  }

  #finishErroring() {
    this.state = 'errored';
    this.queue.clear();
    for (const write of this.#writes.splice(0)) write.reject(this.storedError);
    const request = this.#abortRequest;
    this.#abortRequest = undefined;
    /** @param {() => void} settle */
    const finish = (settle) => {
      settle();
      this.#closeRequest?.reject(this.storedError);
      this.#closeRequest = undefined;
      if (this.writer) this.writer.closed = rejectQuietly(this.writer.closed, this.storedError);
    };
    if (!request || request.wasErroring) {
      finish(() => request?.reject(this.storedError));
      return;
    }
    upon(
      promised(() => this.algorithms.abort?.(request.reason)),
      () => finish(() => request.resolve()),
      (reason) => finish(() => request.reject(reason)),
    );
  }

  #updateBackpressure() {
    if (this.isClosing || this.state !== 'writable') return;
    const backpressure = this.queue.desiredSize <= 0;
    if (this.writer && backpressure !== this.backpressure) {
      this.writer.ready = backpressure ? deferred() : fulfil(this.writer.ready);
    }
    this.backpressure = backpressure;
  }
}

/** The lock on a sink. */
export class Writer {
  ready = deferred();
  closed = deferred();

  /** @param {Sink} sink */
  constructor(sink) {
    if (sink.writer) throw new TypeError('Cannot create writer when WritableStream is locked');
    sink.writer = this;
    /** @type {Sink | undefined} */
    this.sink = sink;
    if (sink.state === 'erroring' || sink.state === 'errored') rejectQuietly(this.ready, sink.storedError);
    else if (sink.state === 'closed' || sink.isClosing || !sink.backpressure) fulfil(this.ready);
    if (sink.state === 'closed') fulfil(this.closed);
    else if (sink.state === 'errored') rejectQuietly(this.closed, sink.storedError);
  }

  release() {
    if (!this.sink) return;
    const released = new TypeError('This writable stream writer has been released');
    this.ready = rejectQuietly(this.ready, released);
    this.closed = rejectQuietly(this.closed, released);
    this.sink.writer = undefined;
    this.sink = undefined;
  }
}
