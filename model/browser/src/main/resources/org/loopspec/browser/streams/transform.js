// Transform streams (Streams, 6), and those that encode and decode text (Encoding, 7.5 and 7.6).
import { deferred, dictionary, expose, INTERNAL, method, promised, refuse, requireInternal, upon } from './host.js';
import { strategyOf } from './queue.js';
import { ReadableStream } from './readable.js';
import { Sink } from './sink.js';
import { Source } from './source.js';
import { WritableStream } from './writable.js';

/** @typedef {import('./host.js').Callback} Callback */
/** @typedef {import('./queue.js').Strategy} Strategy */

/** The two sides of a transform stream, and the backpressure between them. */
class Coupling {
  #backpressure = true;
  #change = deferred();

  /**
   * @param {{ transform: Callback, flush: Callback }} transformer
   * @param {Promise<unknown>} started
   * @param {Strategy} writing
   * @param {Strategy} reading
   */
  constructor({ transform, flush }, started, writing, reading) {
    const start = () => {
      const { promise, resolve } = deferred();
      resolve(started);
      return promise;
    };
    /** @param {unknown} reason */
    const fail = (reason) => {
      this.error(reason);
      throw reason;
    };
    const perform = (/** @type {unknown} */ chunk) => upon(promised(() => transform(chunk)), undefined, fail);
    /** @param {unknown} chunk */
    const write = (chunk) => {
      if (!this.#backpressure) return perform(chunk);
      return upon(this.#change.promise, () => {
        if (this.sink.state === 'erroring') throw this.sink.storedError;
        return perform(chunk);
      });
    };
    const flushed = () => {
      if (this.source.state === 'errored') throw this.source.storedError;
      this.source.requestClose();
    };
    const pull = () => {
      this.#setBackpressure(false);
      return this.#change.promise;
    };
    const close = () => upon(promised(flush), flushed, fail);
    /** @type {Sink} */
    this.sink = new Sink({ start, write, close, abort: (reason) => this.error(reason) }, writing).start();
    /** @type {Source} */
    this.source = new Source({ start, pull, cancel: (reason) => this.stopWriting(reason) }, reading).start();
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!this.source.isOpen) throw new TypeError('Cannot enqueue a chunk into a closed or errored readable stream');
    try {
      this.source.enqueue(chunk);
    } catch (reason) {
      this.stopWriting(reason);
      throw this.source.storedError;
    }
    if (!this.source.wantsChunk && !this.#backpressure) this.#setBackpressure(true);
  }

  /** @param {unknown} reason */
  error(reason) {
    this.source.error(reason);
    this.stopWriting(reason);
  }

  /** @param {unknown} reason */
  stopWriting(reason) {
    this.sink.error(reason);
    if (this.#backpressure) this.#setBackpressure(false);
  }

  /** @param {boolean} backpressure */
  #setBackpressure(backpressure) {
    this.#change.resolve();
    this.#change = deferred();
    this.#backpressure = backpressure;
  }
}

export class TransformStream {
  #readable;
  #writable;

  /**
   * @param {unknown} transformer
   * @param {unknown} writableStrategy
   * @param {unknown} readableStrategy
   */
  constructor(transformer = undefined, writableStrategy = undefined, readableStrategy = undefined) {
    const [writing, reading] = [strategyOf(writableStrategy, 1), strategyOf(readableStrategy, 0)];
    const given = dictionary(transformer);
    const [flush, start, transform] = ['flush', 'start', 'transform'].map((name) => method(given, name));
    if (given.readableType !== undefined || given.writableType !== undefined) throw new RangeError('Invalid type is specified');
    if (given.cancel !== undefined) refuse("a transformer's cancel, which not all browsers call,");
    const started = deferred();
    const algorithms = {
      transform: (/** @type {unknown} */ chunk) => (transform ? transform(chunk, controller) : coupling.enqueue(chunk)),
      flush: () => flush?.(controller),
    };
    /** @type {Coupling} */
    const coupling = new Coupling(algorithms, started.promise, writing, reading);
    const controller = new TransformStreamDefaultController(INTERNAL, coupling);
    this.#readable = new ReadableStream(INTERNAL, coupling.source);
    this.#writable = new WritableStream(INTERNAL, coupling.sink);
    started.resolve(start?.(controller));
  }

  get readable() {
    return this.#readable;
  }

  get writable() {
    return this.#writable;
  }
}

export class TransformStreamDefaultController {
  #coupling;

  /** @param {[symbol, Coupling]} args */
  constructor(...args) {
    requireInternal(args[0]);
    this.#coupling = args[1];
  }

  get desiredSize() {
    return this.#coupling.source.desiredSize;
  }

  /** @param {unknown} chunk */
  enqueue(chunk = undefined) {
    this.#coupling.enqueue(chunk);
  }

  /** @param {unknown} reason */
  error(reason = undefined) {
    this.#coupling.error(reason);
  }

  terminate() {
    this.#coupling.source.requestClose();
    this.#coupling.stopWriting(new TypeError('The transform stream has been terminated'));
  }
}

/**
 * A transform stream that passes on whatever is not empty.
 * @param {(chunk: any) => { length: number }} convert
 * @param {() => { length: number }} finish
 */
function converter(convert, finish) {
  /** @type {(output: { length: number }, controller: TransformStreamDefaultController) => unknown} */
  const pass = (output, controller) => output.length > 0 && controller.enqueue(output);
  /** @type {Record<string, Callback>} */
  const transformer = {
    transform: (chunk, controller) => pass(convert(chunk), controller),
    flush: (controller) => pass(finish(), controller),
  };
  return new TransformStream(transformer);
}

export class TextDecoderStream {
  #decoder;
  #pair;

  /**
   * @param {string} label
   * @param {{ fatal?: boolean, ignoreBOM?: boolean }} options
   */
  constructor(label = 'utf-8', options = {}) {
    const decoder = (this.#decoder = new TextDecoder(label, options));
    this.#pair = converter(
      (chunk) => decoder.decode(chunk ?? null, { stream: true }),
      () => decoder.decode(),
    );
  }

  get encoding() {
    return this.#decoder.encoding;
  }

  get fatal() {
    return this.#decoder.fatal;
  }

  get ignoreBOM() {
    return this.#decoder.ignoreBOM;
  }

  get readable() {
    return this.#pair.readable;
  }

  get writable() {
    return this.#pair.writable;
  }
}

export class TextEncoderStream {
  /** The first half of a surrogate pair, while it waits for the second. */
  #held = '';
  #pair = converter(
    (chunk) => {
      const text = `${this.#held}${chunk}`;
      const last = text.charCodeAt(text.length - 1);
      this.#held = last >= 0xd800 && last <= 0xdbff ? text.slice(-1) : '';
      return new TextEncoder().encode(text.slice(0, text.length - this.#held.length));
    },
    () => new TextEncoder().encode(this.#held),
  );

  get encoding() {
    return 'utf-8';
  }

  get readable() {
    return this.#pair.readable;
  }

  get writable() {
    return this.#pair.writable;
  }
}

expose(TransformStream, TransformStreamDefaultController, TextDecoderStream, TextEncoderStream);
