// Runs once in the user's Node, with --expose-internals, and writes that Node's library to standard output.
// Each entry is a line with its name and its size in bytes, and then those bytes.
'use strict';

const { createHash } = require('node:crypto');
const { internalBinding } = require('internal/test/binding');
const { getOptionValue } = require('internal/options');

/** How deep the constants of a binding are nested at most. */
const DEPTH = 4;

/** @type {[string, string][]} */
const sources = Object.entries(/** @type {any} */ (process).binding('natives')).filter(
  ([id, text]) => typeof text === 'string' && id !== 'config',
);

/**
 * The distinct names that the library passes to a function.
 * @param {RegExp} call
 */
const namesIn = (call) => new Set(sources.flatMap(([, text]) => Array.from(text.matchAll(call), (match) => match[1])));

/**
 * The members of an object, as shapes. An accessor is not run.
 * @param {object} object
 * @param {number} depth
 * @param {string[]} [skipped]
 */
function membersOf(object, depth, skipped = []) {
  /** @type {Record<string, unknown>} */
  const members = {};
  for (const name of Object.getOwnPropertyNames(object)) {
    const property = skipped.includes(name) ? undefined : Object.getOwnPropertyDescriptor(object, name);
    if (property) members[name] = 'value' in property ? shapeOf(property.value, depth - 1) : ['accessor'];
  }
  return members;
}

/**
 * What a value looks like, with nothing of what it does or of this process's state. shapes.js reads it.
 * @param {any} value
 * @param {number} depth
 * @returns {unknown}
 */
function shapeOf(value, depth) {
  if (typeof value === 'symbol') return ['symbol', value.description];
  if (typeof value === 'function') {
    const statics = membersOf(value, depth, ['name', 'length', 'prototype', 'arguments', 'caller']);
    const methods = {};
    for (let link = value.prototype; link && link !== Object.prototype; link = Object.getPrototypeOf(link)) {
      Object.assign(methods, membersOf(link, 1, ['constructor']));
    }
    return ['function', value.length, statics, methods];
  }
  if (ArrayBuffer.isView(value)) return ['typed', value.constructor.name, /** @type {Uint8Array} */ (value).length];
  if (value === undefined || typeof value === 'bigint' || value === Infinity) return ['other', String(value)];
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return ['array', value.filter((item) => typeof item !== 'object')];
  return depth > 0 ? membersOf(value, depth) : {};
}

/** @type {[string, string][]} */
const entries = sources.map(([id, text]) => [`lib/${id}.js`, text]);
const digest = createHash('sha256');
for (const [, text] of entries) digest.update(text);

for (const name of namesIn(/internalBinding\('(\w+)'\)/g)) {
  try {
    const shape = membersOf(internalBinding(name), DEPTH, name === 'builtins' ? ['natives', 'config'] : []);
    entries.push([`bindings/${name}.json`, JSON.stringify(shape)]);
  } catch {
    // This Node was built without that binding.
  }
}

/** @type {Record<string, unknown>} */
const options = {};
for (const name of namesIn(/getOptionValue\(\s*'([^']+)'/g)) options[name] = getOptionValue(name);
Object.assign(options, { '--expose-internals': false, '--warnings': true, '--no-warnings': false });

const { versions, features, release, config } = process;

/** @param {object} object */
const methodsOf = (object) =>
  Object.keys(object).filter((name) => typeof Object.getOwnPropertyDescriptor(object, name)?.value === 'function');
const [methods, moduleMethods] = [process, require('node:module')].map(methodsOf);
const { getCiphers, getCurves, getHashes } = require('node:crypto');
const modules = require('node:module').builtinModules.filter((id) => !id.startsWith('internal/'));
entries.push(
  ['options.json', JSON.stringify(options)],
  ['process.json', JSON.stringify({ versions, features, release, methods, moduleMethods })],
  ['certificates.json', JSON.stringify(require('node:tls').rootCertificates)],
  ['crypto.json', JSON.stringify({ hashes: getHashes(), ciphers: getCiphers(), curves: getCurves() })],
  ['config.json', JSON.stringify(config)],
  ['modules.json', JSON.stringify(modules)],
  ['flags.json', JSON.stringify([...process.allowedNodeEnvironmentFlags])],
  ['hash', digest.digest('hex')],
);
for (const [name, text] of entries) process.stdout.write(`${name} ${Buffer.byteLength(text)}\n${text}`);
