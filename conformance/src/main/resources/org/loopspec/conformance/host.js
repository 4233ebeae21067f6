// What the test harness asks of its host, on real Node. The earlier tests just run; the pauses begin with the chosen one.
'use strict';
const { AsyncLocalStorage } = require('async_hooks');
const Module = /** @type {any} */ (require('module'));
const { join } = require('path');
const { pathToFileURL } = require('url');

/** @type {Record<string, object>} What stands in for the runner's module. */
const provided = {};
const { exit } = process;
const storage = new AsyncLocalStorage();

/** @type {{ name: string, folder: string, onStart: () => void }} */
let chosen;
let hasStarted = false;

/** @param {string} specifier @param {object} api */
function provide(specifier, api) {
  provided[specifier] = api;
  const text = `import { createRequire } from 'module'; const api = createRequire(${JSON.stringify(__filename)})(${JSON.stringify(specifier)});
    export default api; export const { ${Object.keys(api)} } = api;`;
  const found = { shortCircuit: true, url: `data:text/javascript,${encodeURIComponent(text)}` };
  const hook = `export const resolve = (id, context, next) => id === ${JSON.stringify(specifier)} ? ${JSON.stringify(found)} : next(id, context);`;
  Module.register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

const { _load } = Module;
Module._load = (/** @type {string} */ id, /** @type {unknown[]} */ ...rest) => (Object.hasOwn(provided, id) ? provided[id] : _load(id, ...rest));

/** @param {string} specifier @param {string} from */
function resolve(specifier, from) {
  try {
    return Module.createRequire(from).resolve(specifier);
  } catch {
    return undefined;
  }
}

module.exports = {
  provide,
  file: '',
  context: () => storage.getStore(),
  /** @param {unknown} context */
  setContext: (context) => storage.enterWith(context),
  /** @param {any} test the settings that index.js gives @param {string} file @param {() => void} onStart */
  start(test, file, onStart) {
    const inCopy = (/** @type {string} */ path) => (path.startsWith('./') ? join(__dirname, '..', path) : path);
    chosen = { name: test.name, folder: inCopy(test.folder), onStart };
    Object.assign(this, test, { file, setupFiles: test.setupFiles.map(inCopy), sharingFiles: test.sharingFiles.map(inCopy) });
    process.chdir(chosen.folder);
    Module.createRequire(__filename)('./main').main();
  },
  /** @param {string} specifier @param {string} owner */
  find(specifier, owner) {
    const path = resolve(specifier, resolve(`${owner}/package.json`, this.file) ?? this.file);
    return path && require(path);
  },
  /** @param {string} specifier */
  async load(specifier) {
    const exported = await import(pathToFileURL(resolve(specifier, join(chosen.folder, 'package.json')) ?? specifier).href);
    return { ...exported.default, ...exported };
  },
  /** @param {string} name */
  begin: (name) => {
    if (hasStarted || !(name === chosen.name || name.endsWith(` > ${chosen.name}`))) return;
    hasStarted = true;
    chosen.name = name;
    chosen.onStart();
  },
  /** @param {string} name @param {string} status @param {string} reason */
  finish(name, status, reason) {
    if (name !== chosen.name && name !== '') return;
    if (reason) console.error(reason);
    exit(status === 'passed' ? 0 : 1);
  },
  fileFails: 'The file fails:',
  /** @param {string} _fault @param {string} reason */
  failFile(_fault, reason) {
    if (hasStarted) this.finish(chosen.name, 'failed', reason);
  },
  /** @param {string} what */
  refuse(what) {
    throw new Error(`${what} is not modelled`);
  },
  earlierEnd() {},
  done() {},
  watch() {},
};
