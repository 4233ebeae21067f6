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
  const name = doEval ? '[worker eval]' : filename;
  process.argv.splice(1, Infinity, name, ...argv);
  if (!hasStdin) process.stdin.push(null);
  port.postMessage({ type: require('internal/worker/io').messageTypes.UP_AND_RUNNING });
  binding.runMain(doEval ? `${process.cwd()}/${name}` : filename, doEval ? filename : undefined);
}

/**
 * @param {object} data that of the port to the parent
 * @param {{env: Record<string, string>, limits: Float64Array, name: string}} settings
 */
exports.start = (data, { env, limits, name }) => {
  for (const key of ObjectKeys(process.env)) if (!(key in env)) delete process.env[key];
  ObjectAssign(process.env, env);
  ObjectAssign(binding, { getEnvMessagePort: () => port, resourceLimits: limits, threadName: name });
  for (const method of ['abort', 'chdir']) {
    const value = require('internal/process/worker_thread_only').unavailable(`process.${method}()`);
    ObjectDefineProperty(process, method, { value });
  }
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
