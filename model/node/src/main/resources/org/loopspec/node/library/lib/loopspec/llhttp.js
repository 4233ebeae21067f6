// The `WebAssembly` that undici sees. Its one module is llhttp, for which the model's own parser stands in.
'use strict';

const { ArrayBuffer, Promise, PromiseResolve, Uint8Array } = primordials;
const binding = internalBinding('undici');

/** The memory holds the reason for an error at the first address, and the bytes to parse at the second. */
const REASON = 1;
const INPUT = 128;

/** @typedef {{code: number, reason: string, position: number}} Stop */

class Module {}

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

module.exports = {
  Module,
  Instance,
  compile: () => new Promise((/** @type {Function} */ resolve) => binding.afterCompiling(() => resolve(new Module()))),
  /** @type {(module: Module, imports: {env: object}) => Promise<Instance>} */
  instantiate: (module, imports) => PromiseResolve(new Instance(module, imports)),
};
