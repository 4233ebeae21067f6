'use strict';
// Loads Sucrase from its jar, and calls it for Sucrase.java.

/** @typedef {(exports: object, require: (id: string) => unknown) => void} ModuleBody */
/** @typedef {Record<'TYPESCRIPT' | 'FLOW' | 'COMMONJS' | 'LEGACY_INTEROP' | 'ASSIGNED_FIELDS', boolean>} Transforms */
/** @typedef {{ message: string, line: number, isValid: boolean }} Problem */
/** @typedef {{ start: number, end: number, isType: boolean }} Token */

/** Files that check options, make source maps or print tokens. They need other packages, and are left out. */
const UNUSED = { Options: { validateOptions() {} }, computeSourceMap: {}, 'util/formatTokens': {} };

const VALUE_KEYWORDS = ['const', 'let', 'var', 'function', 'class', 'enum'];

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
 * Sucrase drops every namespace, which is right only for one that holds nothing but types.
 * @param {string} text
 * @param {Token[]} tokens
 * @returns {Token | undefined} the first value that is declared in a namespace
 */
function valueInNamespace(text, tokens) {
  /** @param {number} i */
  const word = (i) => tokens[i] && text.slice(tokens[i].start, tokens[i].end);
  let depth = 0;
  let ambient = false;
  for (let i = 0; i < tokens.length; i++) {
    if (!tokens[i].isType) continue;
    const isOpening = ['namespace', 'module', 'global'].includes(word(i)) && /^[\p{L}_$'"{]/u.test(word(i + 1));
    if (depth === 0 && isOpening) {
      ambient = word(i - 1) === 'declare';
      while (i < tokens.length && word(i) !== '{') i++;
      depth = 1;
    } else if (depth > 0) {
      depth += word(i) === '{' || word(i) === '${' ? 1 : word(i) === '}' ? -1 : 0;
      const isDeclaration = VALUE_KEYWORDS.includes(word(i)) && !/^[:?(,>]/.test(word(i + 1));
      if (isDeclaration && !ambient && !['declare', '<'].includes(word(i - 1))) return tokens[i];
    }
  }
  return undefined;
}

/**
 * @param {(path: string) => ModuleBody | undefined} compile
 * @returns {(text: string, wanted: Transforms) => string | Problem}
 */
exports.translator = (compile) => {
  const load = loader(compile);
  const { transform } = load('index');
  const parser = load('parser/traverser/base');
  const classInfo = load('util/getClassInfo');
  const readClass = classInfo.default;

  return (text, wanted) => {
    // Sucrase has one switch for class fields and for all newer syntax. The rest would change the order of microtasks.
    classInfo.default = (/** @type {unknown[]} */ ...args) => readClass(...args.slice(0, 3), !wanted.ASSIGNED_FIELDS);
    try {
      const { code } = transform(text, {
        transforms: [wanted.TYPESCRIPT && 'typescript', wanted.FLOW && 'flow', wanted.COMMONJS && 'imports'],
        enableLegacyTypeScriptModuleInterop: wanted.LEGACY_INTEROP,
        disableESTransforms: true,
        injectCreateRequireForImportRequire: true,
      });
      const lost = wanted.TYPESCRIPT && /\b(namespace|module)\s+[^\s=]/.test(text) && valueInNamespace(text, parser.state.tokens);
      if (!lost) return code;
      return { message: 'a TypeScript namespace with values in it', line: parser.locationForIndex(lost.start).line, isValid: true };
    } catch (/** @type {any} */ error) {
      return { message: error.message.replace(/ \(\d+:\d+\)$/, ''), line: error.loc?.line ?? 1, isValid: false };
    }
  };
};
