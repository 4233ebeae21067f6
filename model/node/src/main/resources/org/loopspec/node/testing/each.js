'use strict';
// The tables of `each`, as Jest and Vitest read them.

const { format, inspect } = require('util');

/** @param {unknown} value */
const pretty = (value) =>
  typeof value === 'string' ? JSON.stringify(value) : inspect(value, { depth: 1, breakLength: Infinity });

/**
 * The rows of a table that is given as an array, or as a template whose first line names the columns.
 * @param {any} table
 * @param {unknown[]} cells
 * @returns {unknown[]}
 */
function rowsOf(table, cells) {
  if (!table.raw) return table;
  const names = table[0].split('|').map((/** @type {string} */ name) => name.trim());
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((/** @type {string} */ name, /** @type {number} */ i) => [name, cells[row * names.length + i]])),
  );
}

/** Fills `%s` and its kin, and `$name`, into a title. @param {string} title @param {any[]} values @param {number} index */
function fill(title, values, index) {
  let next = 0;
  return title.replace(/%[sdifjoOp#$%]|\$(#|\w+(?:\.\w+)*)/g, (slot, /** @type {string=} */ path) => {
    if (slot === '%%') return '%';
    if (slot === '%#' || slot === '$#') return String(index);
    if (slot === '%$') return String(index + 1);
    if (path === undefined) {
      if (next >= values.length) return slot;
      return slot === '%p' ? pretty(values[next++]) : format(slot, values[next++]);
    }
    const keys = path.split('.');
    if (!(keys[0] in Object(values[0]))) return slot;
    const value = keys.reduce((object, key) => object?.[key], values[0]);
    return typeof value === 'string' ? value : pretty(value);
  });
}

/**
 * Makes the `each` of a function that declares suites or tests.
 * @param {(title: string, ...rest: any[]) => unknown} declare
 * @param {(body: Function, values: unknown[], row: unknown) => Function} bind gives a function its row
 */
exports.each = (declare, bind) => (/** @type {unknown} */ table, /** @type {unknown[]} */ ...cells) => {
  const rows = rowsOf(table, cells);
  const spreads = rows.every(Array.isArray);
  return (/** @type {unknown} */ title, /** @type {unknown[]} */ ...rest) =>
    rows.forEach((row, index) => {
      const values = spreads ? /** @type {unknown[]} */ (row) : [row];
      const bound = rest.map((given) => (typeof given === 'function' ? bind(given, values, row) : given));
      declare(fill(String(title), values, index), ...bound);
    });
};
