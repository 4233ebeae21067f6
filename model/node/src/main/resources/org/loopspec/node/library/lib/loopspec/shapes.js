// Loading is not use: what the model lacks of a binding is there all the same, and stops the run when it is called.
// export.js writes the shapes.
'use strict';

const { ArrayIsArray, ObjectDefineProperty, ObjectKeys, Symbol, globalThis } = primordials;
const host = internalBinding('loopspec');

/**
 * Gives an object each member that it lacks.
 * @param {any} object
 * @param {Record<string, any>} shapes
 * @param {string} path what a refusal calls the object
 */
function complete(object, shapes, path) {
  const names = ObjectKeys(shapes);
  for (let i = 0; i < names.length; i++) {
    const name = names[i];
    const shape = shapes[name];
    const kind = ArrayIsArray(shape) ? shape[0] : '';
    if (name in object) {
      if (kind === 'function' && object[name]?.prototype) completeClass(object[name], shape, `${path}.${name}`);
    } else if (kind === 'accessor') {
      const refuse = host.refusing(`${path}.${name}`, name, 0);
      ObjectDefineProperty(object, name, { get: refuse, set: refuse, configurable: true });
    } else {
      object[name] = typeof shape === 'object' && shape !== null ? valueOf(shape, path, name) : shape;
    }
  }
  return object;
}

/**
 * @param {Function} constructor
 * @param {any[]} shape
 * @param {string} path
 */
function completeClass(constructor, shape, path) {
  complete(constructor.prototype, shape[3], path);
  return complete(constructor, shape[2], path);
}

/**
 * @param {any} shape
 * @param {string} owner
 * @param {string} name
 */
function valueOf(shape, owner, name) {
  const path = `${owner}.${name}`;
  switch (ArrayIsArray(shape) ? shape[0] : 'object') {
    case 'function':
      return completeClass(host.refusing(path, name, shape[1]), shape, path);
    case 'symbol':
      return owner === 'util.privateSymbols' ? host.privateSymbol(shape[1]) : Symbol(shape[1]);
    case 'typed':
      return new (primordials[shape[1]] ?? globalThis[shape[1]])(shape[2]);
    case 'array':
      return shape[1];
    case 'other':
      return shape[1] === 'undefined' ? undefined : +shape[1];
    default:
      return complete({ __proto__: null }, shape, path);
  }
}

module.exports = { complete };
