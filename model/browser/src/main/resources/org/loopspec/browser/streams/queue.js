// Queues with sizes, and queuing strategies (Streams, 7 and 8.1).
import { dictionary, expose } from './host.js';

/** @typedef {{ highWaterMark: number, size: (chunk: any) => unknown }} Strategy */

export class Queue {
  /** @type {{ chunk: any, size: number }[]} */
  entries = [];
  total = 0;

  /** @param {Strategy} strategy */
  constructor(strategy) {
    this.strategy = strategy;
  }

  get desiredSize() {
    return this.strategy.highWaterMark - this.total;
  }

  /**
   * @param {unknown} chunk
   * @param {number} size
   */
  add(chunk, size) {
    if (!(size >= 0 && size < Infinity)) throw new RangeError("The return value of a queuing strategy's size function must be a finite, non-NaN, non-negative number");
    this.entries[this.entries.length] = { chunk, size };
    this.total += size;
  }

  take() {
    const { chunk, size } = /** @type {{ chunk: any, size: number }} */ (this.entries.shift());
    this.total = Math.max(0, this.total - size);
    return chunk;
  }

  clear() {
    this.entries = [];
    this.total = 0;
  }
}

/**
 * @param {unknown} given
 * @param {number} usual the high water mark if none is given
 * @returns {Strategy}
 */
export function strategyOf(given, usual) {
  const { highWaterMark = usual, size = () => 1 } = dictionary(given);
  const mark = +highWaterMark;
  if (typeof size !== 'function') throw new TypeError("The 'size' member is not a function.");
  if (!(mark >= 0)) throw new RangeError("A queuing strategy's highWaterMark property must be a nonnegative, non-NaN number");
  return { highWaterMark: mark, size: (chunk) => size(chunk) };
}

/** @param {unknown} init */
function requiredMark(init) {
  const { highWaterMark } = dictionary(init);
  if (highWaterMark === undefined) throw new TypeError("Required member 'highWaterMark' is undefined.");
  return +highWaterMark;
}

const counting = { size: () => 1 };
const measuring = { size: (/** @type {ArrayBufferView} */ chunk) => chunk.byteLength };

export class CountQueuingStrategy {
  #mark;

  /** @param {unknown} init */
  constructor(init) {
    this.#mark = requiredMark(init);
  }

  get highWaterMark() {
    return this.#mark;
  }

  get size() {
    return counting.size;
  }
}

export class ByteLengthQueuingStrategy {
  #mark;

  /** @param {unknown} init */
  constructor(init) {
    this.#mark = requiredMark(init);
  }

  get highWaterMark() {
    return this.#mark;
  }

  get size() {
    return measuring.size;
  }
}

expose(CountQueuingStrategy, ByteLengthQueuingStrategy);
