'use strict';
// `describe` and `test` as Jest and Vitest have them, with marks that chain, as in `test.concurrent.skip.each`.

const { each } = require('./each');
const { Entry, declaring, titleOf } = require('./tree');

/** @typedef {import('./tree').Marks} Marks */
/** @typedef {import('./tree').Body} Body */

/** @type {Record<string, Marks>} */
const MARKS = {
  skip: { skip: true },
  todo: { skip: true },
  only: { only: true },
  concurrent: { concurrent: true },
  sequential: { concurrent: false },
  failing: { fails: true },
  fails: { fails: true },
};

/**
 * A function that takes a name, and then a body, options and a time limit in any order.
 * @param {(title: string, marks: Marks, body?: Body) => void} declare
 * @param {Parameters<typeof each>[1]} bindRow
 * @param {Marks} [marks]
 * @returns {any}
 */
function chained(declare, bindRow, marks = {}) {
  /** @param {unknown} name @param {any[]} rest */
  function api(name, ...rest) {
    const timeout = rest.find((given) => typeof given === 'number');
    const options = rest.find((given) => typeof given === 'object');
    declare(titleOf(name), { timeout, ...marks, ...options }, rest.find((given) => typeof given === 'function'));
  }
  const marked = (/** @type {Marks} */ more) => chained(declare, bindRow, { ...marks, ...more });
  for (const [name, more] of Object.entries(MARKS)) Object.defineProperty(api, name, { get: () => marked(more) });
  return Object.assign(api, {
    each: each(api, bindRow),
    for: each(api, (body, _, row) => (/** @type {unknown} */ context) => body(row, context)),
    skipIf: (/** @type {unknown} */ condition) => marked(condition ? MARKS.skip : {}),
    runIf: (/** @type {unknown} */ condition) => marked(condition ? {} : MARKS.skip),
  });
}

/** @param {string} title @param {Marks} marks @param {Body} [body] */
function declareTest(title, marks, body) {
  return new Entry(declaring.suite, title, { ...marks, skip: marks.skip || !body }, body ?? (() => {}));
}

/** @param {import('./tree').HookKind} kind */
const hookOf = (kind) => (/** @type {Body} */ body, /** @type {number=} */ timeout) => {
  declaring.suite.hooks[kind].push({ body, timeout });
};

const hooks = {
  beforeAll: hookOf('before'),
  afterAll: hookOf('after'),
  beforeEach: hookOf('beforeEach'),
  afterEach: hookOf('afterEach'),
};

module.exports = { chained, declareTest, hooks };
