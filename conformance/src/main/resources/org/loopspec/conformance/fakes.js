// The `loopspec` module in a reproduction: its picks and its order are those of one run.
'use strict';

/** @typedef {{ picks: number[], order: string[] }} Plan `order` has "anyTime N" among the points "callback N". */

const { setImmediate, MessageChannel } = globalThis;

/** @type {Plan | undefined} Until there is one, the usual run is followed. */
let plan;
let calls = 0;
let next = 0;

/** @type {Map<string, () => void>} */
const waiting = new Map();

/** A message arrives in the poll phase, as I/O does. */
function releaseNext() {
  const name = plan?.order[next] ?? '';
  const settle = waiting.get(name);
  if (!settle) return;
  waiting.delete(name);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    reach(name);
    settle();
  };
  port2.postMessage(name);
}

/** @param {string} point */
function reach(point) {
  next = Math.max(next, (plan?.order.indexOf(point) ?? 0) + 1);
  releaseNext();
}

/** Gives the function that is to be told of each point. @param {Plan} given */
exports.follow = (given) => ((plan = given), reach);

/** @param {unknown} value */
exports.anyTime = (value) =>
  new Promise((resolve) => {
    if (!plan) return void setImmediate(resolve, value);
    waiting.set(`anyTime ${++calls}`, () => resolve(value));
    releaseNext();
  });

/** @param {unknown[]} values */
exports.oneOf = (...values) => values[values.length > 1 ? (plan?.picks.shift() ?? 0) : 0];
