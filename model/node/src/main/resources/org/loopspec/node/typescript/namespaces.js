'use strict';
// Sucrase drops every namespace, which is right only for one that holds nothing but types. The rest are rewritten here.

/** @typedef {{ start: number, end: number, isType: boolean }} Token */

const VALUE_KEYWORDS = ['const', 'let', 'var', 'function', 'class', 'enum'];
const NAME = /^[\p{L}_$]/u;

class Tokens {
  /** @param {string} text @param {Token[]} all */
  constructor(text, all) {
    this.all = all;
    this.words = all.map((token) => text.slice(token.start, token.end));
  }

  /** The position of the bracket that closes the one at a position. @param {number} open */
  closing(open) {
    let i = open;
    for (let depth = 1; depth > 0; ) {
      const word = this.words[++i];
      depth += ['{', '${', '(', '['].includes(word) ? 1 : ['}', ')', ']'].includes(word) ? -1 : 0;
    }
    return i;
  }

  /** The positions between two brackets that are not inside other brackets. @param {number} open */
  *within(open) {
    for (let i = open + 1, end = this.closing(open); i < end; i++) {
      yield i;
      if (['{', '${', '(', '['].includes(this.words[i])) i = this.closing(i);
    }
  }

  /** The names after the first in `let a = 1, b = 2`. @param {number} open of the block @param {number} keyword */
  laterDeclarators(open, keyword) {
    const rest = [...this.within(open)].filter((i) => i > keyword);
    const end = rest.find((i) => [';', 'export', 'const', 'let', 'var'].includes(this.words[i])) ?? Infinity;
    return rest.filter((i) => i < end && this.words[i - 1] === ',' && /^[=:;,]$/.test(this.words[i + 1])).map((i) => this.words[i]);
  }

  /** The opening brace of the namespace whose keyword is here, or -1. @param {number} i */
  bodyOf(i) {
    const isNamespace = this.all[i].isType && /^(namespace|module|global)$/.test(this.words[i]);
    let open = i + (this.words[i] === 'global' ? 1 : 2);
    while (this.words[open] === '.') open += 2;
    return isNamespace && this.words[open] === '{' ? open : -1;
  }

  /** Whether a value is declared here. @param {number} i @returns {boolean} */
  isValue(i) {
    if (['declare', '<'].includes(this.words[i - 1])) return false;
    const body = this.bodyOf(i);
    if (body >= 0) return [...this.within(body)].some((inner) => this.isValue(inner));
    return VALUE_KEYWORDS.includes(this.words[i]) && !/^[:?(,>]/.test(this.words[i + 1]);
  }
}

/**
 * Turns the first namespace that holds values into a function that fills an object, on the same lines.
 * @param {string} text
 * @param {Token[]} all
 * @returns {string | Token | undefined} the new text; or a token that cannot be rewritten; or nothing to do
 */
exports.rewriteFirst = (text, all) => {
  const tokens = new Tokens(text, all);
  const { words } = tokens;
  let at = 0;
  while (at < all.length && !(tokens.bodyOf(at) >= 0 && tokens.isValue(at))) {
    at = tokens.bodyOf(at) >= 0 ? tokens.closing(tokens.bodyOf(at)) : at + 1;
  }
  if (at === all.length) return undefined;
  const [name, open] = [words[at + 1], tokens.bodyOf(at)];
  if (open !== at + 2) return all[at];

  const close = tokens.closing(open);
  const exported = new Set();
  for (const i of [...tokens.within(open)].filter((i) => words[i] === 'export')) {
    words[i] = '';
    let keyword = ['async', 'abstract'].includes(words[i + 1]) || words[i + 2] === 'enum' ? i + 2 : i + 1;
    if (words[keyword] === 'import') return all[i];
    if (!tokens.isValue(keyword)) continue;
    const names = /^(const|let|var)$/.test(words[keyword]) ? tokens.laterDeclarators(open, keyword) : [];
    if (words[keyword] === 'const') words[keyword] = 'let';
    if (words[keyword + 1] === '*') keyword++;
    if (!NAME.test(words[keyword + 1])) return all[i];
    for (const key of [words[keyword + 1], ...names]) exported.add(key);
  }
  const accessors = [...exported].map((key) => `get ${key}() { return ${key}; }, set ${key}(_) { ${key} = _; }`);
  const isDeclared = words.some((word, i) => i < at && word === name && ['class', 'function', 'enum', 'var'].includes(words[i - 1]));
  if (isDeclared && words[at - 1] === 'export') words[at - 1] = '';
  words[at] = isDeclared ? ';' : `var ${name};`;
  words[at + 1] = `${name} ||= {}; (() =>`;
  words[open] = `{ Object.defineProperties(${name}, Object.getOwnPropertyDescriptors({ ${accessors} }));`;
  words[close] = '})();';
  return all.map((token, i) => text.slice(all[i - 1]?.end ?? 0, token.start) + words[i]).join('');
};
