// libuv's errors, as they are on Linux (src/uv.cc).
'use strict';

const { Map, MapPrototypeGet, MapPrototypeSet, ObjectKeys } = primordials;
const { uv } = internalBinding('loopspec').data('linux.json');

const errors = new Map();
const names = ObjectKeys(uv);
for (let i = 0; i < names.length; i++) {
  const { 0: number, 1: message } = uv[names[i]];
  binding[`UV_${names[i]}`] = number;
  MapPrototypeSet(errors, number, [names[i], message]);
}

/**
 * @param {number} number
 * @param {0 | 1} part
 */
const describe = (number, part) => MapPrototypeGet(errors, number)?.[part] ?? `Unknown system error ${number}`;

binding.getErrorMap = () => new Map(errors);
binding.errname = (/** @type {number} */ number) => describe(number, 0);
binding.getErrorMessage = (/** @type {number} */ number) => describe(number, 1);
