// The part of src/node_util.cc that loads files of the library.
'use strict';

const { ObjectDefineProperty } = primordials;
const host = internalBinding('loopspec');

/**
 * @param {object} target
 * @param {string} id
 * @param {string[]} keys
 */
binding.defineLazyProperties = (target, id, keys, enumerable = true) => {
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    ObjectDefineProperty(target, key, { __proto__: null, enumerable, configurable: true });
    host.defineLazily(target, key, () => require(id)[key]);
  }
};
