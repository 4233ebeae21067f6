// The global `fetch`: undici's, unless the project has a canned response to the request.
'use strict';

const { Promise, SymbolFor, globalThis } = primordials;
const { findCanned, onArrival } = internalBinding('undici');

const LOCAL = /^http:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])[:/]/;

/** @param {any} init */
function hasOwnDispatcher(init) {
  const global = globalThis[SymbolFor('undici.globalDispatcher.2')] ?? globalThis[SymbolFor('undici.globalDispatcher.1')];
  return init?.dispatcher !== undefined || global.constructor.name !== 'Agent';
}

/**
 * @param {any} undici
 * @param {any} canned
 * @param {Request} request
 */
function answer(undici, { status, statusText, headers, body, micros }, { method, signal, url }) {
  return new Promise((/** @type {Function} */ resolve, /** @type {Function} */ reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    onArrival(micros, () => {
      if (status === 0) return reject(new TypeError('fetch failed', { cause: new Error('network error') }));
      const hasBody = method !== 'HEAD' && ![204, 205, 304].includes(status);
      const response = new undici.Response(hasBody ? body : null, { status, statusText, headers });
      return resolve(Object.defineProperties(response, { type: { value: 'basic' }, url: { value: url } }));
    });
  });
}

/**
 * @param {any} input
 * @param {any} [init]
 */
exports.fetch = function fetch(input, init = undefined) {
  const undici = require('internal/deps/undici/undici');
  const { URL, isURL } = require('internal/url');
  const isRequest = input instanceof undici.Request;
  const given = isRequest ? input.url : typeof input === 'string' || isURL(input) ? `${input}` : '';
  const url = URL.canParse(given) ? new URL(given).href : '';
  if (url.startsWith('http') && !hasOwnDispatcher(init)) {
    const canned = findCanned(`${init?.method ?? (isRequest ? input.method : 'GET')}`, url, !LOCAL.test(url));
    if (canned) return (async () => answer(undici, canned, new undici.Request(input, init)))();
  }
  return undici.fetch(input, init);
};
