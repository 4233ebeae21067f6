// The start of a worker, in place of lib/internal/main/worker_thread.js, whose loaders are not the model's.
'use strict';

const { ObjectAssign, ObjectDefineProperty, ObjectKeys } = primordials;
const host = internalBinding('loopspec');
const binding = internalBinding('worker');

/** @type {any} */
let port;

/** @param {any} io */
function redirectStreams(io) {
  /** @type {any} */
  let streams;
  const flush = () => ['stdout', 'stderr'].forEach((name) => streams[name][io.kStdioWantsMoreDataCallback]());
  function open() {
    if (!streams) process.on('exit', flush);
    return (streams ??= io.createWorkerStdio());
  }
  for (const name of ['stdin', 'stdout', 'stderr']) {
    ObjectDefineProperty(process, name, { get: () => open()[name], enumerable: true, configurable: true });
  }
  require('loopspec/stdio').log = (/** @type {number} */ fd, /** @type {string} */ text) =>
    open()[fd === 1 ? 'stdout' : 'stderr'].write(text, () => {});
}

/** @param {any} message */
function load({ argv = [], doEval, environmentData, filename, hasStdin, mainThreadPort, publicPort, workerData }) {
  port.unref();
  ObjectAssign(require('worker_threads'), { parentPort: publicPort, workerData });
  require('internal/worker').assignEnvironmentData(environmentData);
  require('internal/worker/messaging').setupMainThreadPort(mainThreadPort);
  if (doEval && doEval !== 'classic') host.refuse('a worker from a data: URL');
  process.argv.splice(1, Infinity, doEval ? '[worker eval]' : filename, ...argv);
  if (!hasStdin) process.stdin.push(null);
  port.postMessage({ type: require('internal/worker/io').messageTypes.UP_AND_RUNNING });
  if (doEval) evaluate(filename);
  else binding.runMain(filename);
}

/**
 * Runs a text as a script that has the variables of CommonJS as globals.
 * @param {string} text
 */
function evaluate(text) {
  try {
    Function(text);
  } catch {
    if (/\b(import|export|await)\b/.test(text)) host.refuse("an ES module as a worker's text");
  }
  ObjectDefineProperty(process, '_eval', { value: text, enumerable: true, configurable: true });
  const names = "{ exports, module, require, __dirname: '.', __filename: '[worker eval]' }";
  binding.runMain(`${process.cwd()}/[worker eval]`, `Object.assign(globalThis, ${names}); (0, eval)(process._eval);`);
}

/**
 * @param {object} data that of the port to the parent
 * @param {{env: Record<string, string>, limits: Float64Array, name: string}} settings
 */
exports.start = (data, { env, limits, name }) => {
  for (const key of ObjectKeys(process.env)) if (!(key in env)) delete process.env[key];
  ObjectAssign(process.env, env);
  ObjectAssign(binding, { getEnvMessagePort: () => port, resourceLimits: limits, threadName: name });
  for (const method of 'abort chdir initgroups setegid seteuid setgid setgroups setuid'.split(' ')) {
    const value = require('internal/process/worker_thread_only').unavailable(`process.${method}()`);
    ObjectDefineProperty(process, method, { value });
  }
  const { umask } = process;
  /** @param {unknown} mask */
  process.umask = (mask = undefined) => {
    if (mask === undefined) return umask();
    throw new (require('internal/errors').codes.ERR_WORKER_UNSUPPORTED_OPERATION)('Setting process.umask()');
  };
  const io = require('internal/worker/io');
  port = internalBinding('messaging').adopt(data);
  redirectStreams(io);
  port.on('message', (/** @type {any} */ message) => {
    const stream = /** @type {any} */ (process)[message.stream];
    if (message.type === io.messageTypes.LOAD_SCRIPT) load(message);
    else if (message.type === io.messageTypes.STDIO_WANTS_MORE_DATA) stream[io.kStdioWantsMoreDataCallback]();
    else for (const { chunk, encoding } of message.chunks) stream.push(chunk, encoding);
  });
};

/**
 * Tells the parent of the error that ends this thread.
 * @param {unknown} error
 */
exports.report = (error) => {
  const { messageTypes } = require('internal/worker/io');
  port.postMessage({ type: messageTypes.ERROR_MESSAGE, error: require('internal/error_serdes').serializeError(error) });
};
