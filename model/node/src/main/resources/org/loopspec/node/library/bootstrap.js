// Sets Node's library up before the program starts, in place of lib/internal/bootstrap/realm.js. It gives the host what
// Library.java calls. The timers, the ticks, the console and the loading of the program's files stay the model's.
'use strict';

// The library goes on using these if the program replaces them.
host.originals = { setImmediate, queueMicrotask, DOMException };

/** @type {Record<string, any>} */
const primordials = {};
host.compile('internal/per_context/primordials')(undefined, undefined, undefined, process, undefined, primordials);

/** @type {Record<string, {exports: any}>} */
const modules = Object.create(null);
/** @type {Record<string, any>} */
const bindings = Object.create(null);

/**
 * The few exports of Node's own files that are replaced, by file.
 * @type {Record<string, (exports: any) => void>}
 */
const AMENDMENTS = {
  // Node 20 and 22 leave a store behind by turning their hook off, and the model calls no hook.
  async_hooks({ AsyncLocalStorage: { prototype } }) {
    if (!prototype._enable) return;
    prototype.exit = function exit(/** @type {unknown[]} */ ...call) {
      return this.run(undefined, ...call);
    };
  },
  // Real Node has used some of the pool while starting. Here those bytes are not filled, so reading them is sampled.
  buffer: ({ Buffer }) => void Buffer.allocUnsafe(1336),
  // A domain follows callbacks by a hook, and the model calls none.
  domain({ Domain }) {
    Domain.prototype.enter = () => host.refuse('entering a domain');
  },
  // The real one reads its bytes one by one, so no proof could leave the id open.
  'internal/crypto/random'(exports) {
    const real = exports.randomUUID;
    exports.randomUUID = function randomUUID(/** @type {unknown} */ options) {
      return (options === undefined ? bind('crypto').opaqueUuid() : undefined) ?? real(options);
    };
  },
  'internal/fs/utils': (utilities) => load('loopspec/stats').watch(utilities),
  'internal/url': (url) => url.installObjectURLMethods(),
  // The real one would fix a reading of the clock, and set a timer that depends on it.
  'internal/http'(exports) {
    exports.utcDate = bind('http_parser').dateHeader;
  },
  // The real ones borrow the RegExp of a new context, only so as to leave `RegExp.$1` alone.
  'internal/util'(exports) {
    for (const name of ['Exec', 'SymbolReplace', 'SymbolSplit']) {
      exports[`SideEffectFreeRegExpPrototype${name}`] = primordials[`RegExpPrototype${name}`];
    }
  },
};

/**
 * Runs a file of the library, or one of ours that has the same names in scope.
 * @param {Function} body
 * @param {{exports: any}} module
 * @param {string} [id]
 */
function run(body, module, id) {
  body(module.exports, load, module, process, bind, primordials);
  if (id) AMENDMENTS[id]?.(module.exports);
}

/** @param {string} request */
function load(request) {
  const known = modules[request];
  if (known) return known.exports;
  const id = host.resolve(request);
  if (id !== request) return load(id);
  const builtin = host.builtin(id);
  const module = (modules[id] = { exports: builtin ?? {} });
  try {
    if (!builtin) run(host.compile(id), module, id);
    return module.exports;
  } catch (error) {
    delete modules[id];
    throw error;
  }
}

/**
 * A binding: what the model has of it, completed to the shape of the real one.
 * @param {string} name
 */
function bind(name) {
  if (name === 'loopspec') return host;
  if (!bindings[name]) {
    const binding = (bindings[name] = host.modelled(name));
    load('loopspec/shapes').complete(binding, host.data(`bindings/${name}.json`), name);
    const rest = host.compileBinding(name);
    if (rest) run(rest, { exports: binding });
  }
  return bindings[name];
}

host.loader = { require: load, internalBinding: bind };
