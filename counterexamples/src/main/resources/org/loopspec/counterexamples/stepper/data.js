// Reads the data that PageData.java wrote.

import { byId } from 'stepper/dom.js';

/**
 * @typedef {{name: string, text: string}} File
 * @typedef {{phase: string, rule: string, sentence: string, source: string, idle: boolean}} Setting
 * @typedef {{kind: string, lane: string, text: string, remark: string}} Action
 * @typedef {{file: File, line: number, running: string, frames: string[], depth: number}} Position
 * @typedef {{name: string, due: number}} Entry A waiting callback. Only a timer has a due time; that of others is -1.
 * @typedef {{lane: string, count: number, first: Entry[]}} Queue
 * @typedef {{count: number, first: {name: string, file: File, line: number, awaited: string}[]}} Suspended
 * @typedef {{step: number, ms: number, setting: Setting, action: Action, position: Position, queues: Queue[], suspended: Suspended}} Beat
 * @typedef {{beat: number, start: number, end: number, frame: boolean, name: string, paint: string}} Span
 */

/**
 * @typedef {object} Run
 * @property {string} name
 * @property {string[]} needs
 * @property {number} parting The beat at which it parts from the usual run, or -1.
 * @property {string} usually What the usual run does there.
 * @property {number} failing The beat at which it fails, or -1.
 * @property {string} failure
 * @property {string[]} lanes
 * @property {string[]} epilogue
 * @property {Span[]} spans
 * @property {Beat[]} beats
 */

/**
 * A list in the pool holds the indexes of earlier values, and the last value is the root.
 * @param {unknown[]} pool
 */
function unpool(pool) {
  pool.forEach((value, index) => {
    if (Array.isArray(value)) pool[index] = value.map((at) => pool[at]);
  });
  return pool.at(-1);
}

/**
 * Makes a reader that names a tuple's fields. A shared tuple gives one shared object.
 * @template {Record<string, (value: unknown) => unknown>} Fields
 * @param {Fields} fields
 * @returns {(tuple: unknown) => {[Name in keyof Fields]: ReturnType<Fields[Name]>}}
 */
function record(fields) {
  const known = new Map();
  const readers = Object.entries(fields);
  return (tuple) => {
    if (!known.has(tuple)) {
      known.set(tuple, Object.fromEntries(readers.map(([name, read], at) => [name, read(/** @type {unknown[]} */ (tuple)[at])])));
    }
    return known.get(tuple);
  };
}

/**
 * @template Item
 * @param {(value: unknown) => Item} read
 * @returns {(values: unknown) => Item[]}
 */
const listOf = (read) => (values) => /** @type {unknown[]} */ (values).map((value) => read(value));

const texts = listOf(String);
const readFile = record({ name: String, text: String });

const readBeat = record({
  step: Number,
  ms: Number,
  setting: record({ phase: String, rule: String, sentence: String, source: String, idle: Boolean }),
  action: record({ kind: String, lane: String, text: String, remark: String }),
  position: record({ file: readFile, line: Number, running: String, frames: texts, depth: Number }),
  queues: listOf(record({ lane: String, count: Number, first: listOf(record({ name: String, due: Number })) })),
  suspended: record({ count: Number, first: listOf(record({ name: String, file: readFile, line: Number, awaited: String })) }),
});

const readRun = record({
  name: String,
  needs: texts,
  parting: Number,
  usually: String,
  failing: Number,
  failure: String,
  lanes: texts,
  epilogue: texts,
  spans: listOf(record({ beat: Number, start: Number, end: Number, frame: Boolean, name: String, paint: String })),
  beats: listOf(readBeat),
});

/** A run is read only once it is opened. */
const readRunLater = (/** @type {unknown} */ tuple) => ({
  name: String(/** @type {unknown[]} */ (tuple)[0]),
  /** @returns {Run} */
  open: () => readRun(tuple),
});

const readPage = record({ title: String, summary: String, isNode: Boolean, opening: Number, runs: listOf(readRunLater) });

export const page = readPage(unpool(JSON.parse(byId('data').textContent ?? '')));

/**
 * The indexes of the beats of a run that pass a test.
 * @param {Run} run
 * @param {(beat: Beat, index: number) => boolean} test
 */
export const beatsWhere = (run, test) => [...run.beats.keys()].filter((index) => test(run.beats[index], index));
