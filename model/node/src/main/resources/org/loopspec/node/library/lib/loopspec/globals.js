// Hands the globals over to Node's library, as lib/internal/bootstrap/web does. None is loaded until it is read.
'use strict';

const { globalThis } = primordials;
const host = internalBinding('loopspec');

/** The names that each file of the library gives. */
const GLOBALS = {
  'buffer': 'Buffer atob btoa',
  'internal/abort_controller': 'AbortController AbortSignal',
  'internal/blob': 'Blob',
  'internal/crypto/webcrypto': 'crypto Crypto CryptoKey SubtleCrypto',
  'internal/deps/undici/undici': 'CloseEvent FormData Headers MessageEvent Request Response WebSocket',
  'internal/encoding': 'TextEncoder TextDecoder',
  'internal/event_target': 'Event EventTarget CustomEvent',
  'internal/file': 'File',
  'internal/navigator': 'navigator Navigator',
  'internal/url': 'URL URLSearchParams URLPattern',
  'internal/webstreams/compression': 'CompressionStream DecompressionStream',
  'internal/webstreams/encoding': 'TextEncoderStream TextDecoderStream',
  'internal/webstreams/queuingstrategies': 'ByteLengthQueuingStrategy CountQueuingStrategy',
  'internal/webstreams/readablestream':
    'ReadableStream ReadableStreamDefaultReader ReadableStreamBYOBReader ReadableStreamBYOBRequest ' +
    'ReadableByteStreamController ReadableStreamDefaultController',
  'internal/webstreams/transformstream': 'TransformStream TransformStreamDefaultController',
  'internal/webstreams/writablestream': 'WritableStream WritableStreamDefaultController WritableStreamDefaultWriter',
  'internal/webstorage': 'Storage localStorage sessionStorage',
  'internal/worker/io': 'BroadcastChannel MessageChannel MessagePort',
  'loopspec/fetch': 'fetch',
  'loopspec/webassembly': 'WebAssembly',
  'perf_hooks':
    'performance Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver ' +
    'PerformanceObserverEntryList PerformanceResourceTiming',
};

for (const [id, names] of Object.entries(GLOBALS)) {
  for (const name of names.split(' ')) {
    if (name in globalThis) host.defineLazily(globalThis, name, () => require(id)[name]);
  }
}

host.defineLazily(
  globalThis,
  'structuredClone',
  () => require('internal/worker/js_transferable').structuredClone ?? internalBinding('messaging').structuredClone,
);

const { console } = globalThis;
host.defineLazily(console, 'Console', () => require('internal/console/constructor').Console);
host.defineLazily(console, '_stdout', () => process.stdout);
host.defineLazily(console, '_stderr', () => process.stderr);
host.defineLazily(console, 'context', () => host.refusing('console.context', 'context', 1));
host.defineLazily(console, 'createTask', () => () => ({ run: (/** @type {Function} */ task) => task() }));
