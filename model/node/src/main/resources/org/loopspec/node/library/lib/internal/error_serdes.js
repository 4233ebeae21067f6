// How a worker's uncaught error reaches its parent. Node's own file needs V8's serializer; a message does as well.
'use strict';

const { ObjectCreate, ObjectGetOwnPropertyDescriptor, ObjectGetOwnPropertyNames, ObjectGetPrototypeOf } = primordials;
const { ObjectPrototype, ObjectPrototypeToString, SymbolFor, SymbolToStringTag } = primordials;

const STANDARD = ['Error', 'EvalError', 'RangeError', 'ReferenceError', 'SyntaxError', 'TypeError', 'URIError'];

/** @typedef {{type?: string, properties?: Record<string, any>, symbol?: string, value?: unknown}} Serialized */

/**
 * An error's data, with what it inherits.
 * @param {any} error
 */
function propertiesOf(error) {
  /** @type {Record<string, PropertyDescriptor>} */
  const properties = {};
  for (let holder = error; holder !== null && holder !== ObjectPrototype; holder = ObjectGetPrototypeOf(holder)) {
    for (const key of ObjectGetOwnPropertyNames(holder)) {
      let enumerable, value;
      try {
        ({ enumerable } = ObjectGetOwnPropertyDescriptor(holder, key));
        value = key === 'cause' ? serializeError(error[key]) : error[key];
      } catch {
        continue;
      }
      if (typeof value === 'function' || typeof value === 'symbol' || Object.hasOwn(properties, key)) continue;
      properties[key] = { value, enumerable, writable: true, configurable: true };
    }
  }
  return properties;
}

/**
 * @param {any} error
 * @returns {Serialized}
 */
function serializeError(error) {
  const { inspect } = require('internal/util/inspect');
  if (typeof error === 'symbol') return { symbol: error.description };
  const { structuredClone } = internalBinding('messaging');
  try {
    if (ObjectPrototypeToString(error) !== '[object Error]') return { value: structuredClone(error) };
    const type = STANDARD.findLast((name) => error instanceof primordials[name]);
    return { type, properties: structuredClone(propertiesOf(error)) };
  } catch {
    return { value: inspect(error) };
  }
}

/**
 * @param {Serialized} serialized
 * @returns {unknown}
 */
function deserializeError({ type = 'Error', properties, symbol, value }) {
  if (!properties) return symbol === undefined ? value : SymbolFor(symbol);
  if (properties.cause) properties.cause.value = deserializeError(properties.cause.value);
  return ObjectCreate(primordials[type].prototype, {
    ...properties,
    [SymbolToStringTag]: { value: 'Error', configurable: true },
  });
}

module.exports = { deserializeError, serializeError };
