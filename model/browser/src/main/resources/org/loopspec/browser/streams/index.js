// The globals of the Streams standard, and the streams that bodies and blobs are.
import { deferred, INTERNAL, resolved, upon } from './host.js';
import { tee } from './plumbing.js';
import { strategyOf } from './queue.js';
import { ReadableStream, sourceOf } from './readable.js';
import { Reader, Source } from './source.js';

export { ByteLengthQueuingStrategy, CountQueuingStrategy } from './queue.js';
export { isReadable, ReadableStream, ReadableStreamDefaultController, ReadableStreamDefaultReader } from './readable.js';
export { TextDecoderStream, TextEncoderStream, TransformStream, TransformStreamDefaultController } from './transform.js';
export { WritableStream, WritableStreamDefaultController, WritableStreamDefaultWriter } from './writable.js';

/**
 * A stream of bytes in one chunk.
 * @param {Uint8Array} bytes
 * @param {() => Promise<void>} arrival waits for the chunk, and then for the end; it fails if the fetch is aborted
 */
export function ofBytes(bytes, arrival) {
  let isSent = bytes.length === 0;
  const pull = () =>
    upon(arrival(), () => {
      if (isSent) source.requestClose();
      else source.enqueue(bytes);
      isSent = true;
    });
  /** @type {Source} */
  const source = new Source({ pull }, strategyOf(undefined, 0)).start();
  return new ReadableStream(INTERNAL, source);
}

/** @param {ReadableStream} stream */
export const isDisturbed = (stream) => sourceOf(stream).disturbed;

/** @param {ReadableStream} stream */
export const isUnusable = (stream) => sourceOf(stream).disturbed || sourceOf(stream).reader !== undefined;

/** @param {ReadableStream} stream */
export const branchesOf = (stream) => tee(sourceOf(stream)).map((branch) => new ReadableStream(INTERNAL, branch));

/**
 * The standard's "read all bytes", as a promise of the chunks.
 * @param {ReadableStream} stream
 */
export function readAll(stream) {
  const source = sourceOf(stream);
  const reader = new Reader(source);
  const { promise, resolve, reject } = deferred();
  /** @type {Uint8Array[]} */
  const chunks = [];
  /** @param {unknown} chunk */
  const take = (chunk) => {
    if (!(chunk instanceof Uint8Array)) return reject(new TypeError('A chunk of the body is not a Uint8Array'));
    chunks.push(chunk.slice());
    upon(resolved(), read);
  };
  const read = () => reader.source?.read({ chunk: take, close: () => resolve(chunks), error: reject });
  read();
  return promise;
}
