// What every generated API program begins with. A probe says what a call gave, and after how many jobs and ticks.
const assert = require('assert');
const crypto = require('crypto');
const events = require('events');
const fs = require('fs');
const net = require('net');
const os = require('os');
const path = require('path');
const querystring = require('querystring');
const timers = require('timers/promises');
const url = require('url');
const util = require('util');
const { StringDecoder } = require('string_decoder');

const folder = fs.mkdtempSync(os.tmpdir() + '/probe-');
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
const [file, other, missing] = ['file', 'other', 'missing/deep'].map((name) => folder + '/' + name);
fs.writeFileSync(file, 'text');

let jobs = 0;
let ticks = 0;
function count() {
  jobs = ticks = 0;
  const job = () => ++jobs < 25 && queueMicrotask(job);
  const tick = () => ++ticks < 5 && process.nextTick(tick);
  queueMicrotask(job);
  process.nextTick(tick);
}

function show(value) {
  if (value instanceof Error) return `${value.name} ${value.code}`;
  if (typeof value === 'string') return JSON.stringify(value.replace(/\/.*probe-\w+/, ''));
  if (typeof value === 'number' && value > 1024) return 'large';
  if (Array.isArray(value)) return `[${value.map(show)}]`;
  if (value instanceof Uint8Array) return `${value.constructor.name} ${value.slice(0, 12).join()}`;
  if (typeof value === 'function') return 'function';
  return Object(value) === value ? 'object' : String(value);
}

function probe(name, call) {
  const say = (what) => (...values) => console.log(name, what, show(values), 'jobs', jobs, 'ticks', ticks);
  const hear = (emitter, ...names) => names.reduce((last, event) => last.on(event, say(event)), emitter);
  try {
    const result = call(say('calls back'), hear);
    if (result instanceof Promise) result.then(say('fulfils'), say('rejects'));
    else say('gives')(result);
  } catch (error) {
    say('throws')(error);
  }
}

const aborted = AbortSignal.abort();
const bytes = () => Buffer.from('abcdefgh');
const fd = (flags) => fs.openSync(file, flags);
const withHandle = (use) => fs.promises.open(file, 'r+').then((handle) => (count(), use(handle).finally(() => handle.close())));
const emitting = (name, ...values) => {
  const emitter = new events();
  queueMicrotask(() => emitter.emit(name, ...values));
  return emitter;
};
function withPort(use, hear) {
  const { port1, port2 } = new MessageChannel();
  hear(port1, 'message', 'close');
  try {
    use(port2);
  } finally {
    port2.close();
  }
}

function connected(use, hear) {
  const server = net.createServer((peer) => (server.close(), peer.on('error', () => {}).resume().end()));
  server.listen(0, '127.0.0.1', () => {
    const socket = net.connect(server.address().port, '127.0.0.1');
    hear(socket, 'lookup', 'connectionAttempt', 'connect', 'ready', 'drain', 'finish', 'end', 'timeout', 'error', 'close');
    socket.once('connect', () => {
      count();
      probe('socket', () => void use(socket));
      socket.resume();
    });
  });
}
process.on('uncaughtException', (error) => console.log('uncaught', show(error)));
process.on('unhandledRejection', (error) => console.log('unhandled', show(error)));
count();
