// The interfaces of writable streams (Streams, 5).
import { dictionary, expose, INTERNAL, method, promised, requireInternal, starting } from './host.js';
import { strategyOf } from './queue.js';
import { Sink, Writer } from './sink.js';

/** @type {(stream: any) => Sink} The state of a stream. It throws a TypeError for anything else. */
export let sinkOf;

export class WritableStream {
  #sink;

  static {
    sinkOf = (stream) => stream.#sink;
  }

  /**
   * @param {any} underlying
   * @param {any} strategy
   */
  constructor(underlying = undefined, strategy = undefined) {
    if (underlying === INTERNAL) {
      this.#sink = /** @type {Sink} */ (strategy);
      return;
    }
    if (underlying === null) throw new TypeError('The underlying sink is not an object.');
    const queuing = strategyOf(strategy, 1);
    const given = dictionary(underlying);
    const [abort, close, start] = ['abort', 'close', 'start'].map((name) => method(given, name));
    if (given.type !== undefined) throw new RangeError('Invalid type is specified');
    const write = method(given, 'write');
    this.#sink = new Sink({ abort, close, start: () => starting(start?.(controller)), write: (chunk) => write?.(chunk, controller) }, queuing);
    const controller = new WritableStreamDefaultController(INTERNAL, this.#sink);
    this.#sink.start();
  }

  get locked() {
    return this.#sink.writer !== undefined;
  }

  /** @param {unknown} reason */
  abort(reason = undefined) {
    return promised(() => this.#unlocked().abort(reason));
  }

  close() {
    return promised(() => close(this.#unlocked()));
  }

  getWriter() {
    return new WritableStreamDefaultWriter(this);
  }

  #unlocked() {
    if (this.#sink.writer) throw new TypeError('The stream is locked');
    return this.#sink;
  }
}

/** @param {Sink} sink */
function close(sink) {
  if (sink.isClosing) throw new TypeError('Cannot close a writable stream that has already been requested to be closed');
  return sink.close();
}

export class WritableStreamDefaultWriter {
  #writer;

  /** @param {WritableStream} stream */
  constructor(stream) {
    this.#writer = new Writer(sinkOf(stream));
  }

  get closed() {
    return promised(() => this.#writer.closed.promise);
  }

  get desiredSize() {
    const { state, queue } = this.#held();
    return state === 'writable' ? queue.desiredSize : state === 'closed' ? 0 : null;
  }

  get ready() {
    return promised(() => this.#writer.ready.promise);
  }

  /** @param {unknown} reason */
  abort(reason = undefined) {
    return promised(() => this.#held().abort(reason));
  }

  close() {
    return promised(() => close(this.#held()));
  }

  releaseLock() {
    this.#writer.release();
  }

  /** @param {unknown} chunk */
  write(chunk = undefined) {
    return promised(() => this.#held().write(this.#writer, chunk));
  }

  #held() {
    if (!this.#writer.sink) throw new TypeError('This writable stream writer has been released');
    return this.#writer.sink;
  }
}

export class WritableStreamDefaultController {
  #sink;

  /** @param {[symbol, Sink]} args */
  constructor(...args) {
    requireInternal(args[0]);
    this.#sink = args[1];
  }

  get signal() {
    return this.#sink.aborter.signal;
  }

  /** @param {unknown} reason */
  error(reason = undefined) {
    this.#sink.error(reason);
  }
}

expose(WritableStream, WritableStreamDefaultWriter, WritableStreamDefaultController);
