// Hashes, HMAC, secret keys, random bytes and derived keys (src/crypto). CryptoBinding.java has the primitives.
'use strict';

const { ArrayBufferIsView, Error, Promise, SafeWeakMap, TypeError, Uint8Array } = primordials;
const { Buffer } = require('buffer');

const { afterTrip, digest, fillRandomly } = binding;
const host = internalBinding('loopspec');
const { ciphers, curves, hashes } = host.data('crypto.json');

/** @typedef {string | ArrayBuffer | ArrayBufferView | KeyObjectHandle} Source */

/**
 * A copy of some bytes.
 * @param {any} source
 * @param {any} [encoding]
 * @returns {Buffer}
 */
function bytesOf(source, encoding) {
  if (typeof source === 'string') return Buffer.from(source, Buffer.isEncoding(encoding) ? encoding : 'utf8');
  return source instanceof KeyObjectHandle ? source.export() : Buffer.from(viewOf(source));
}

/** @param {any} source */
const viewOf = (source) =>
  ArrayBufferIsView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);

/** @param {string} name */
function isDigest(name) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replace(/^sha2?-/, 'sha');
  return hashes.some((/** @type {string} */ known) => plain(known) === plain(name));
}

/** @param {string} name */
function checkDigest(name) {
  if (isDigest(name)) return name;
  throw Object.assign(new TypeError(`Invalid digest: ${name}`), { code: 'ERR_CRYPTO_INVALID_DIGEST' });
}

/** It keeps all that it is given, since the JDK's digests are not data. */
class Hash {
  /** @type {Buffer[]} */
  chunks = [];
  /** @type {Buffer | undefined} */
  key;

  /**
   * @param {string | Hash} [algorithm]
   * @param {number} [outputLength]
   */
  constructor(algorithm = '', outputLength) {
    if (outputLength !== undefined) host.refusing('the outputLength of a hash', '', 0)();
    if (typeof algorithm !== 'string') this.chunks = [...algorithm.chunks];
    else if (new.target === Hash && !isDigest(algorithm)) throw new Error('Digest method not supported');
    /** @type {string} */
    this.algorithm = typeof algorithm === 'string' ? algorithm : algorithm.algorithm;
  }

  /**
   * @param {Source} data
   * @param {string} [encoding]
   */
  update(data, encoding) {
    this.chunks.push(bytesOf(data, encoding));
    return true;
  }

  /** @param {any} [encoding] */
  digest(encoding) {
    const result = digest(this.algorithm, Buffer.concat(this.chunks), this.key);
    return Buffer.isEncoding(encoding) ? result.toString(encoding) : result;
  }
}

class Hmac extends Hash {
  /**
   * @param {string} algorithm
   * @param {Source} key
   */
  init(algorithm, key) {
    if (!isDigest(algorithm)) host.refusing(`the digest '${algorithm}'`, '', 0)();
    this.algorithm = algorithm;
    this.key = bytesOf(key);
  }
}

/** A secret key. */
class KeyObjectHandle {
  /** @type {Buffer} */
  #bytes = Buffer.alloc(0);

  /**
   * @param {number} type
   * @param {Source} key
   */
  init(type, key) {
    if (type === binding.kKeyTypeSecret) {
      this.#bytes = bytesOf(key);
    } else if (key instanceof KeyObjectHandle || typeof key === 'object' && /-----BEGIN |^0/.test(bytesOf(key).toString())) {
      host.refusing('public and private keys', '', 0)();
    } else {
      // Packages try a secret as a private key first, and take the error for the answer.
      throw Object.assign(new Error('error:1E08010C:DECODER routines::unsupported'), { code: 'ERR_OSSL_UNSUPPORTED' });
    }
  }

  export() {
    return Buffer.from(this.#bytes);
  }

  getSymmetricKeySize() {
    return this.#bytes.length;
  }

  /** @param {KeyObjectHandle} other */
  equals(other) {
    return this.#bytes.equals(other.#bytes);
  }
}

/** Settings for TLS, which no connection will use. Keys and certificates are refused. */
class SecureContext {}

for (const name of 'addRootCerts init setCipherSuites setCiphers setECDHCurve setOptions setSessionIdContext'.split(' ')) {
  Object.assign(SecureContext.prototype, { [name]() {} });
}
require('loopspec/shapes').complete(SecureContext.prototype, host.data('bindings/crypto.json').SecureContext[3], 'TLS');

const keyHandles = new SafeWeakMap();

class NativeKeyObject {
  /** @param {KeyObjectHandle} handle */
  constructor(handle) {
    keyHandles.set(this, handle);
  }
}

/**
 * A class of jobs, each of which runs at once or on the thread pool.
 * @param {(...args: any[]) => {now: () => unknown, later?: (done: (result: unknown) => void) => void}} prepare
 */
function jobClass(prepare) {
  return class Job {
    /** @type {Function | undefined} */
    ondone;

    /**
     * @param {number} mode
     * @param {unknown[]} args
     */
    constructor(mode, ...args) {
      this.mode = mode;
      this.work = prepare(...args);
    }

    run() {
      const { now, later = (done) => afterTrip(() => done(now())) } = this.work;
      if (this.mode === binding.kCryptoJobSync) return [undefined, now()];
      if (this.mode !== binding.kCryptoJobAsync) return new Promise(later);
      return later((result) => this.ondone?.(undefined, result));
    }
  };
}

/**
 * @param {'pbkdf2' | 'scrypt'} name
 * @param {unknown[]} args
 */
const derivation = (name, ...args) => ({
  now: () => binding[`${name}Sync`](...args).buffer,
  later: (/** @type {Function} */ done) =>
    binding[name](...args, (/** @type {null} */ error, /** @type {Buffer} */ key) => done(key.buffer)),
});

Object.assign(binding, {
  Hash,
  Hmac,
  HashJob: jobClass((name, data) => {
    const bytes = bytesOf(data);
    return { now: () => digest(name, bytes).buffer };
  }),
  PBKDF2Job: jobClass((password, salt, iterations, length, name) =>
    derivation('pbkdf2', bytesOf(password), bytesOf(salt), iterations, length, checkDigest(name)),
  ),
  RandomBytesJob: jobClass((buffer, offset, size) => ({
    now: () => fillRandomly(viewOf(buffer).subarray(offset, offset + size)),
  })),
  ScryptJob: jobClass((password, salt, N, r, p, maxmem, length) =>
    derivation('scrypt', bytesOf(password), bytesOf(salt), length, { N, r, p, maxmem }),
  ),
  KeyObjectHandle,
  SecureContext,
  createCryptoKeyClass: (/** @type {Function} */ define) => define(host.refusing('CryptoKey', 'NativeCryptoKey', 0)),
  createNativeKeyObjectClass: (/** @type {Function} */ define) => define(NativeKeyObject),
  createX509CertificateClass: (/** @type {Function} */ define) =>
    define(host.refusing('X509Certificate', 'NativeX509Certificate', 0)),
  getBundledRootCertificates: () => host.data('certificates.json'),
  getRootCertificates: () => host.data('certificates.json'),
  getCachedAliases: () => ({ __proto__: null }),
  getCiphers: () => [...ciphers],
  getCurves: () => [...curves],
  getFipsCrypto: () => 0,
  getFipsCryptoGeneration: () => 0,
  getHashes: () => [...hashes],
  getKeyObjectSlots: (/** @type {object} */ key) => [binding.kKeyTypeSecret, keyHandles.get(key)],
  getPqcKeyTypes: () => [],
  isCryptoKey: () => false,
  isKeyObject: (/** @type {object} */ key) => keyHandles.has(key),
  oneShotDigest(/** @type {any[]} */ ...[name, , , input, encoding, , outputLength]) {
    const hash = new Hash(name, outputLength);
    hash.update(input);
    return hash.digest(encoding);
  },
  secureBuffer: (/** @type {number} */ size) => new Uint8Array(size),
  startLoadingCertificatesOffThread() {},
});
