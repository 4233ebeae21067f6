// The interfaces of readable streams (Streams, 4). Byte streams are not modelled.
import { assume, deferred, dictionary, expose, INTERNAL, markHandled, method, promised, refuse, requireInternal, resolved, starting, upon } from './host.js';
import { pipe, tee } from './plumbing.js';
import { strategyOf } from './queue.js';
import { Reader, Source } from './source.js';
import { sinkOf } from './writable.js';

/** @type {(stream: any) => Source} The state of a stream. It throws a TypeError for anything else. */
export let sourceOf;
/** @type {(value: any) => boolean} */
export let isReadable;

export class ReadableStream {
  #source;

  static {
    sourceOf = (stream) => stream.#source;
    isReadable = (value) => Object(value) === value && #source in value;
  }

  /**
   * @param {any} underlying
   * @param {any} strategy
   */
  constructor(underlying = undefined, strategy = undefined) {
    if (underlying === INTERNAL) {
      this.#source = /** @type {Source} */ (strategy);
      return;
    }
    if (underlying === null) throw new TypeError('The underlying source is not an object.');
    const queuing = strategyOf(strategy, 1);
    const given = dictionary(underlying);
    const [cancel, pull, start] = ['cancel', 'pull', 'start'].map((name) => method(given, name));
    const { type } = given;
    if (type !== undefined && `${type}` !== 'bytes') throw new TypeError('Invalid type is specified');
    if (type !== undefined) refuse('a readable byte stream');
    this.#source = new Source({ cancel, pull: () => pull?.(controller), start: () => starting(start?.(controller)) }, queuing);
    const controller = new ReadableStreamDefaultController(INTERNAL, this.#source);
    this.#source.start();
  }

  static get from() {
    return refuse('ReadableStream.from');
  }

  get locked() {
    return this.#source.reader !== undefined;
  }

  /** @param {unknown} reason */
  cancel(reason = undefined) {
    return promised(() => {
      if (this.#source.reader) throw new TypeError('Cannot cancel a locked stream');
      return this.#source.cancel(reason);
    });
  }

  /** @param {unknown} options */
  getReader(options = undefined) {
    const { mode } = dictionary(options);
    if (mode !== undefined && `${mode}` !== 'byob') throw new TypeError('Invalid mode is specified');
    return mode === undefined ? new ReadableStreamDefaultReader(this) : refuse('a reader that brings its own buffer');
  }

  /**
   * @param {unknown} pair
   * @param {unknown} options
   */
  pipeThrough(pair, options = undefined) {
    const { readable } = dictionary(pair);
    sourceOf(readable);
    markHandled(this.#pipe(dictionary(pair).writable, options));
    return readable;
  }

  /**
   * @param {unknown} destination
   * @param {unknown} options
   */
  pipeTo(destination, options = undefined) {
    return promised(() => this.#pipe(destination, options));
  }

  tee() {
    return tee(this.#source).map((branch) => new ReadableStream(INTERNAL, branch));
  }

  /** @param {unknown} options */
  values(options = undefined) {
    assume("Chromium's count of microtasks in iterating over a stream");
    const preventCancel = !!dictionary(options).preventCancel;
    return new Iteration(new Reader(this.#source), preventCancel);
  }

  /**
   * @param {unknown} destination
   * @param {unknown} options
   */
  #pipe(destination, options) {
    const sink = sinkOf(destination);
    const { preventAbort, preventCancel, preventClose, signal } = dictionary(options);
    if (signal !== undefined && !(signal instanceof AbortSignal)) throw new TypeError('The signal is not an AbortSignal.');
    if (this.#source.reader || sink.writer) throw new TypeError('Cannot pipe a locked stream');
    return pipe(this.#source, sink, { preventAbort, preventCancel, preventClose, signal });
  }
}

export class ReadableStreamDefaultReader {
  #reader;

  /** @param {ReadableStream} stream */
  constructor(stream) {
    this.#reader = new Reader(sourceOf(stream));
  }

  get closed() {
    return promised(() => this.#reader.closed.promise);
  }

  /** @param {unknown} reason */
  cancel(reason = undefined) {
    return promised(() => this.#held().cancel(reason));
  }

  read() {
    return promised(() => {
      const { promise, resolve, reject } = deferred();
      this.#held().read({
        chunk: (value) => resolve({ done: false, value }),
        close: () => resolve({ done: true, value: undefined }),
        error: reject,
      });
      return promise;
    });
  }

  releaseLock() {
    this.#reader.release();
  }

  #held() {
    if (!this.#reader.source) throw new TypeError('This readable stream reader has been released');
    return this.#reader.source;
  }
}

export class ReadableStreamDefaultController {
  #source;

  /** @param {[symbol, Source]} args */
  constructor(...args) {
    requireInternal(args[0]);
    this.#source = args[1];
  }

  get desiredSize() {
    return this.#source.desiredSize;
  }

  close() {
    this.#open().requestClose();
  }

  /** @param {unknown} chunk */
  enqueue(chunk = undefined) {
    this.#open().enqueue(chunk);
  }

  /** @param {unknown} reason */
  error(reason = undefined) {
    this.#source.error(reason);
  }

  #open() {
    if (!this.#source.isOpen) throw new TypeError('The readable stream is closed or errored, or has been requested to be closed');
    return this.#source;
  }
}

/** What a step of an iteration gives at the end. */
const END = Symbol('end of iteration');

/** A stream's async iterator (Web IDL, 3.7.10.2). Each call waits for the one before it. */
class Iteration {
  #reader;
  #preventCancel;
  #isFinished = false;
  /** @type {Promise<unknown> | undefined} */
  #ongoing;

  /**
   * @param {Reader} reader
   * @param {boolean} preventCancel
   */
  constructor(reader, preventCancel) {
    this.#reader = reader;
    this.#preventCancel = preventCancel;
  }

  next() {
    return this.#inTurn(() => {
      if (this.#isFinished) return resolved({ value: undefined, done: true });
      return upon(
        this.#read(),
        (value) => {
          this.#ongoing = undefined;
          this.#isFinished = value === END;
          return { value: value === END ? undefined : value, done: value === END };
        },
        (reason) => {
          this.#ongoing = undefined;
          this.#isFinished = true;
          throw reason;
        },
      );
    });
  }

  /** @param {unknown} value */
  return(value) {
    const ended = this.#inTurn(() => {
      const source = this.#isFinished || this.#preventCancel ? undefined : this.#reader.source;
      const canceled = source ? upon(source.cancel(value)) : resolved();
      this.#isFinished = true;
      this.#reader.release();
      return canceled;
    });
    return upon(ended, () => ({ value, done: true }));
  }

  /** @param {() => Promise<unknown>} steps */
  #inTurn(steps) {
    return (this.#ongoing = this.#ongoing ? upon(this.#ongoing, steps, steps) : steps());
  }

  #read() {
    const { promise, resolve, reject } = deferred();
    this.#reader.source?.read({
      chunk: resolve,
      close: () => {
        this.#reader.release();
        resolve(END);
      },
      error: (reason) => {
        this.#reader.release();
        reject(reason);
      },
    });
    return promise;
  }
}

expose(ReadableStream, ReadableStreamDefaultReader, ReadableStreamDefaultController, Iteration);
Object.setPrototypeOf(Iteration.prototype, Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}.prototype)));
Object.defineProperty(Iteration.prototype, Symbol.toStringTag, { value: 'ReadableStream AsyncIterator' });
Reflect.deleteProperty(Iteration.prototype, 'constructor');
Object.defineProperty(ReadableStream.prototype, Symbol.asyncIterator, {
  value: ReadableStream.prototype.values,
  writable: true,
  configurable: true,
});
