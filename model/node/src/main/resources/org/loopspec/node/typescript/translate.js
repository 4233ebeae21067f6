'use strict';
// Loads Sucrase from its jar, and calls it for Sucrase.java.

/** @typedef {(exports: object, require: (id: string) => unknown) => void} ModuleBody */
/** @typedef {Record<'TYPESCRIPT' | 'FLOW' | 'COMMONJS' | 'LEGACY_INTEROP' | 'ASSIGNED_FIELDS', boolean>} Transforms */
/** @typedef {{ message: string, line: number, isValid: boolean }} Problem */

/** Files that check options, make source maps or print tokens. They need other packages, and are left out. */
const UNUSED = { Options: { validateOptions() {} }, computeSourceMap: {}, 'util/formatTokens': {} };

/**
 * A `require` for the library's files, which are named by their paths without extensions.
 * @param {(path: string) => ModuleBody | undefined} compile
 */
function loader(compile) {
  /** @type {Map<string, any>} */
  const loaded = new Map(Object.entries(UNUSED));
  /** @param {string} path @returns {any} */
  function load(path) {
    if (loaded.has(path)) return loaded.get(path);
    const body = compile(`${path}.js`);
    if (!body) return load(`${path}/index`);
    loaded.set(path, {});
    body(loaded.get(path), (id) => load(resolve(path, id)));
    return loaded.get(path);
  }
  return load;
}

/** @param {string} from @param {string} id */
function resolve(from, id) {
  const parts = from.split('/').slice(0, -1);
  for (const part of id.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/**
 * @param {(path: string) => ModuleBody | undefined} compile
 * @param {typeof import('./namespaces')} namespaces
 * @returns {(text: string, wanted: Transforms) => string | Problem}
 */
exports.translator = (compile, namespaces) => {
  const load = loader(compile);
  const { transform } = load('index');
  const parser = load('parser/traverser/base');
  const { TokenType } = load('parser/tokenizer/types');
  const classInfo = load('util/getClassInfo');
  const readClass = classInfo.default;

  /** @param {string} what @param {{ start: number }} token @returns {Problem} */
  const lack = (what, token) => ({ message: what, line: parser.locationForIndex(token.start).line, isValid: true });

  /** @param {string} text @param {Transforms} wanted @returns {string | Problem} */
  function translate(text, wanted) {
    const { code } = transform(text, {
      transforms: [wanted.TYPESCRIPT && 'typescript', wanted.FLOW && 'flow', wanted.COMMONJS && 'imports'],
      enableLegacyTypeScriptModuleInterop: wanted.LEGACY_INTEROP,
      disableESTransforms: true,
      injectCreateRequireForImportRequire: true,
    });
    const { tokens } = parser.state;
    const decorator = /^\s*@\w/m.test(text) && tokens.find((/** @type {{ type: number }} */ token) => token.type === TokenType.at);
    if (decorator) return lack('a decorator', decorator);
    const rewritten = wanted.TYPESCRIPT && /\b(namespace|module)\s+\S+\s*\{/.test(text) && namespaces.rewriteFirst(text, tokens);
    if (!rewritten) return code;
    return typeof rewritten === 'string' ? translate(rewritten, wanted) : lack('this form of namespace', rewritten);
  }

  return (text, wanted) => {
    // Sucrase has one switch for class fields and for all newer syntax. The rest would change the order of microtasks.
    classInfo.default = (/** @type {unknown[]} */ ...args) => readClass(...args.slice(0, 3), !wanted.ASSIGNED_FIELDS);
    try {
      return translate(text, wanted);
    } catch (/** @type {any} */ error) {
      return { message: error.message.replace(/ \(\d+:\d+\)$/, ''), line: error.loc?.line ?? 1, isValid: false };
    }
  };
};
