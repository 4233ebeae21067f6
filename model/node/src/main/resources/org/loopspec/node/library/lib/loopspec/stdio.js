// The standard streams, as pipes (lib/internal/bootstrap/switches/is_main_thread.js). A write is done at once.
'use strict';

const host = internalBinding('loopspec');
const { print, awaitInput } = internalBinding('process_methods');

/**
 * The streams that the program has asked for, by descriptor.
 * @type {any[]}
 */
const streams = [undefined, undefined, undefined];

/** @type {any} */
let Socket;
/** @type {Function} */
let plainWrite;

/** A real one is a `net.Socket`, which would take long to load. */
function defineSocket() {
  const { Duplex } = require('stream');
  plainWrite = Duplex.prototype.write;
  return class Socket extends Duplex {
    /**
     * @param {number} fd
     * @param {object} behaviour
     */
    constructor(fd, behaviour) {
      const direction = { readable: fd === 0, writable: fd !== 0 };
      super({ ...direction, decodeStrings: false, allowHalfOpen: false, ...behaviour });
      this.fd = fd;
    }

    ref() {
      return this;
    }

    unref() {
      return this.fd === 0 ? host.refuse('process.stdin.unref') : this;
    }
  };
}

function openInput() {
  const stream = new Socket(0, { read: () => awaitInput(receive) });
  /** @param {Buffer | null} chunk */
  function receive(chunk) {
    if (stream.destroyed) return;
    stream.push(chunk);
    if (chunk === null) stream.read(0);
  }
  return stream;
}

/** @param {number} fd */
function openOutput(fd) {
  const { Buffer } = require('buffer');
  const decoder = new (require('string_decoder').StringDecoder)();
  let ended = false;
  const stream = new Socket(fd, {
    /** @type {(chunk: string | Buffer, encoding: BufferEncoding, done: Function) => void} */
    write(chunk, encoding, done) {
      if (ended) host.refuse('writing to a standard stream that has ended');
      print(fd, decoder.write(typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk));
      done();
    },
    /** @param {Function} done */
    final(done) {
      ended = true;
      done();
    },
    /** @type {(error: unknown, done: Function) => void} */
    destroy(error, done) {
      done(error);
      stream._undestroy();
    },
  });
  return Object.assign(stream, { _type: 'pipe', _isStdio: true, destroySoon: stream.destroy });
}

/** @param {number} fd */
function open(fd) {
  Socket ??= defineSocket();
  return (streams[fd] ??= fd === 0 ? openInput() : openOutput(fd));
}

/**
 * The console writes through the stream, which matters only if the program has done something to that.
 * @param {number} fd
 * @param {string} text
 */
function log(fd, text) {
  const stream = streams[fd];
  if (!stream || (stream.write === plainWrite && !stream.writableCorked && stream.writable)) print(fd, text);
  else stream.write(text, () => {});
}

module.exports = { open, log };
