// The rest of `node:module`. The model loads the program's files, so a hook can be read and not replaced.
'use strict';

const { ObjectDefineProperty } = primordials;
const host = internalBinding('loopspec');

/**
 * @param {object} object
 * @param {string} name
 * @param {string} path what a refusal calls it
 * @param {Function} [hook]
 */
function defineHook(object, name, path, hook = host.refusing(path, name, 0)) {
  const set = (/** @type {unknown} */ value) => value === hook || host.refuse(`replacing ${path}`);
  ObjectDefineProperty(object, name, { get: () => hook, set });
}

/** @param {any} Module */
exports.complete = (Module) => {
  host.defineLazily(Module, 'builtinModules', () => host.data('modules.json'));
  host.defineLazily(Module, 'globalPaths', () => []);

  /** @param {string} from */
  Module._nodeModulePaths = (from) => {
    const names = require('path').resolve(from).replace(/\/$/, '').split('/');
    return names
      .flatMap((name, i) => (name === 'node_modules' ? [] : [`${names.slice(0, i + 1).join('/')}/node_modules`]))
      .reverse();
  };

  /** @type {(request: string, parent: {filename: string}, isMain?: boolean, options?: object) => string} */
  const resolve = (request, parent, isMain, options) => Module.createRequire(parent.filename).resolve(request, options);
  defineHook(Module, '_resolveFilename', 'Module._resolveFilename', resolve);

  for (const name of require('loopspec/release').moduleMethods) {
    if (host.lacks(Module, name)) defineHook(Module, name, `Module.${name}`);
  }
  for (const name of ['load', '_compile']) {
    if (host.lacks(Module.prototype, name)) defineHook(Module.prototype, name, `module.${name}`);
  }
};
