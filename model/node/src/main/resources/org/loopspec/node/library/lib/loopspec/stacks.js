// Who words an error's stack: what `prepareStackTraceCallback` decides in lib/internal/errors.js.
'use strict';

const { ArrayPrototypeJoin } = primordials;
const { kIsNodeError, overrideStackTrace } = require('internal/errors');

/** @type {(error: any, frames: unknown[]) => string} */
const withCode = (error, frames) =>
  ArrayPrototypeJoin([`${error.name} [${error.code}]: ${error.message}`, ...frames], '\n    at ');

/**
 * @param {object} error
 * @param {Function} [programs] the program's own `Error.prepareStackTrace`
 */
exports.formatterOf = (error, programs) => {
  const override = overrideStackTrace.get(error);
  if (override) overrideStackTrace.delete(error);
  return override ?? programs ?? (kIsNodeError in error ? withCode : undefined);
};
