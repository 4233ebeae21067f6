// The global `WebAssembly`. The one module that runs is llhttp, as in undici, for which the model's parser stands in.
'use strict';

const { ArrayBuffer, ObjectKeys, Promise, PromiseResolve, Uint8Array } = primordials;
const host = internalBinding('loopspec');
const binding = internalBinding('undici');

/** The memory holds the reason for an error at the first address, and blocks from the second on. */
const REASON = 1;
const FIRST_BLOCK = 128;

/** @typedef {{code: number, reason: string, position: number}} Stop */
/** @typedef {{size: number, parser?: object, stop?: Stop}} Block */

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
    const memory = { buffer: new ArrayBuffer(FIRST_BLOCK) };
    /** @type {Record<number, Block>} */
    const blocks = {};

    /** @param {Block} block */
    function allocate(block) {
      let address = FIRST_BLOCK;
      for (const start of ObjectKeys(blocks)) {
        if (address + block.size <= +start) break;
        address = +start + blocks[+start].size;
      }
      if (address + block.size > memory.buffer.byteLength) {
        const larger = new Uint8Array(address + block.size);
        larger.set(new Uint8Array(memory.buffer));
        memory.buffer = larger.buffer;
      }
      blocks[address] = block;
      return address;
    }

    /** @param {number} address */
    const free = (address) => void delete blocks[address];

    /** @param {string} name */
    const field = (name) => (/** @type {number} */ address) => binding.describeHead(blocks[address].parser)[name];

    this.exports = {
      memory,
      _initialize() {},
      malloc: (/** @type {number} */ size) => allocate({ size: size || 1 }),
      free,
      llhttp_alloc: (/** @type {number} */ type) => allocate({ size: 1, parser: binding.createParser(type) }),
      llhttp_free: free,
      /** @type {(address: number, start: number, length: number) => number} */
      llhttp_execute(address, start, length) {
        const block = blocks[address];
        const stop = binding.execute(block.parser, env, address, new Uint8Array(memory.buffer, start, length), start);
        block.stop = stop && { ...stop, position: start + stop.position };
        // Bytes that were left behind would tell states apart.
        new Uint8Array(memory.buffer, start, length).fill(0);
        return stop?.code ?? 0;
      },
      /** @param {number} address */
      llhttp_finish(address) {
        const block = blocks[address];
        block.stop = binding.finish(block.parser, env, address);
        return block.stop?.code ?? 0;
      },
      llhttp_resume() {},
      llhttp_get_error_pos: (/** @type {number} */ address) => blocks[address].stop?.position ?? 0,
      /** @param {number} address */
      llhttp_get_error_reason(address) {
        new Uint8Array(memory.buffer).set(require('buffer').Buffer.from(`${blocks[address].stop?.reason}\0`), REASON);
        return REASON;
      },
      llhttp_get_http_major: field('major'),
      llhttp_get_http_minor: field('minor'),
      llhttp_get_method: field('method'),
      llhttp_get_status_code: field('status'),
      llhttp_get_type: field('type'),
      llhttp_get_upgrade: field('upgrade'),
      llhttp_should_keep_alive: field('keepsAlive'),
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
