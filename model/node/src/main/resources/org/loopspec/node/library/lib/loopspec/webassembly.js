// The global `WebAssembly`. The one module that runs is undici's llhttp, for which the model's own parser stands in.
'use strict';

const { ArrayBuffer, Promise, PromiseResolve, Uint8Array } = primordials;
const host = internalBinding('loopspec');
const binding = internalBinding('undici');

/** The memory holds the reason for an error at the first address, and the bytes to parse at the second. */
const REASON = 1;
const INPUT = 128;

/** @typedef {{code: number, reason: string, position: number}} Stop */

class Module {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const { Buffer } = require('buffer');
    if (!Buffer.isBuffer(bytes) || !bytes.includes('llhttp_execute')) host.refuse('WebAssembly');
  }
}

class Instance {
  /**
   * @param {Module} module
   * @param {{env: object}} imports
   */
  constructor(module, { env }) {
    const memory = { buffer: new ArrayBuffer(INPUT) };
    /** @type {({parser: object, stop?: Stop} | undefined)[]} */
    const parsers = [];
    const at = (/** @type {number} */ address) => /** @type {{parser: object, stop?: Stop}} */ (parsers[address]);

    this.exports = {
      memory,
      /** @param {number} size */
      malloc(size) {
        memory.buffer = new ArrayBuffer(INPUT + size);
        return INPUT;
      },
      free() {},
      llhttp_alloc() {
        let address = 1;
        while (parsers[address]) address++;
        parsers[address] = { parser: binding.createParser() };
        return address;
      },
      /** @param {number} address */
      llhttp_free(address) {
        parsers[address] = undefined;
      },
      /** @type {(address: number, start: number, length: number) => number} */
      llhttp_execute(address, start, length) {
        const entry = at(address);
        const bytes = new Uint8Array(memory.buffer, start, length);
        entry.stop = binding.execute(entry.parser, env, address, bytes, start);
        // Bytes that were left behind would tell states apart.
        bytes.fill(0);
        return entry.stop?.code ?? 0;
      },
      /** @param {number} address */
      llhttp_finish(address) {
        const entry = at(address);
        entry.stop = binding.finish(entry.parser, env, address);
        return entry.stop?.code ?? 0;
      },
      llhttp_resume() {},
      llhttp_get_error_pos: (/** @type {number} */ address) => INPUT + (at(address).stop?.position ?? 0),
      /** @param {number} address */
      llhttp_get_error_reason(address) {
        new Uint8Array(memory.buffer).set(require('buffer').Buffer.from(`${at(address).stop?.reason}\0`), REASON);
        return REASON;
      },
    };
  }
}

/** @type {Record<string, unknown>} */
const WebAssembly = {
  Module,
  Instance,
  /** @param {Uint8Array} bytes */
  compile(bytes) {
    const module = new Module(bytes);
    return new Promise((/** @type {Function} */ resolve) => binding.afterCompiling(() => resolve(module)));
  },
  /** @type {(module: Module, imports: {env: object}) => Promise<Instance>} */
  instantiate: (module, imports) =>
    module instanceof Module ? PromiseResolve(new Instance(module, imports)) : host.refuse('WebAssembly'),
};

const OTHERS =
  'compileStreaming instantiateStreaming validate CompileError Exception Global LinkError Memory RuntimeError Table Tag';
for (const name of OTHERS.split(' ')) WebAssembly[name] = host.refusing(`WebAssembly.${name}`, name, 1);

module.exports = { WebAssembly };
