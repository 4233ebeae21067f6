// Blobs that are held in memory (src/node_blob.cc). A blob is a list of parts, and a reader gives one at a time.
'use strict';

const { ArrayBufferIsView, SafeMap, Uint8Array } = primordials;

const END = 0;
const MORE = 1;

/** @param {any} source an array buffer, or a view of one */
const copyOf = (source) =>
  ArrayBufferIsView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice()
    : new Uint8Array(source).slice();

class Handle {
  /** @param {Uint8Array[]} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /** @type {(start: number, end: number) => Handle} */
  slice(start, end) {
    let offset = 0;
    const cut = this.parts.map((part) => {
      offset += part.length;
      const first = offset - part.length;
      return part.subarray(Math.max(0, start - first), Math.max(0, end - first));
    });
    return new Handle(cut.filter((part) => part.length > 0));
  }

  getReader() {
    // A pull that finds one part at its end gives nothing, and moves on to the next.
    const unread = this.parts.flatMap((part, i) => (i === 0 ? [part] : [undefined, part]));
    return {
      /** @param {(status: number, bytes?: ArrayBufferLike) => void} receive */
      pull(receive) {
        receive(unread.length > 0 ? MORE : END, unread.shift()?.slice().buffer);
      },
      setWakeup() {},
    };
  }
}

/** @param {(Handle | ArrayBuffer | ArrayBufferView)[]} sources */
binding.createBlob = (sources) =>
  new Handle(sources.flatMap((source) => (source instanceof Handle ? source.parts : [copyOf(source)])));

/** @param {ArrayBuffer[]} buffers */
binding.concat = (buffers) => {
  const whole = new Uint8Array(buffers.reduce((size, buffer) => size + buffer.byteLength, 0));
  let offset = 0;
  for (const buffer of buffers) {
    whole.set(new Uint8Array(buffer), offset);
    offset += buffer.byteLength;
  }
  return whole.buffer;
};

const stored = new SafeMap();

binding.storeDataObject = (/** @type {string} */ id, /** @type {unknown[]} */ ...blob) => void stored.set(id, blob);
binding.getDataObject = (/** @type {string} */ id) => stored.get(id);
binding.revokeObjectURL = (/** @type {string} */ url) => void stored.delete(url.replace(/^blob:nodedata:/, ''));
