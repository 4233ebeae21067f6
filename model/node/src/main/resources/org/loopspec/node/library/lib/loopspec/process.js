// Makes the model's process object an emitter of Node's library, and gives it the members that it lacks.
'use strict';

const EventEmitter = require('events');

const { ObjectAssign, ObjectDefineProperty, ObjectSetPrototypeOf } = primordials;
const host = internalBinding('loopspec');

const Process = function process() {};
ObjectSetPrototypeOf(Process.prototype, EventEmitter.prototype);
ObjectSetPrototypeOf(process, Process.prototype);

const OF_THE_MACHINE =
  'availableMemory chdir constrainedMemory cpuUsage execPath getegid geteuid getgid getgroups getuid ppid ' +
  'resourceUsage umask';

/** @param {string} name */
const method = (name) => () => internalBinding('process_methods')[name];

/** @param {string} name */
const threadMember = (name) => () => require('internal/process/per_thread')[name];

/** @param {number} fd */
const stream = (fd) => () => require('loopspec/stdio').open(fd);

/** @param {string} name */
const machineMember = (name) => () => require('loopspec/machine').process[name];

/**
 * How to get each member, which is done when it is first read.
 * @type {Record<string, () => unknown>}
 */
const MEMBERS = {
  allowedNodeEnvironmentFlags: () => new Set(host.data('flags.json')),
  binding: () => (/** @type {string} */ name) =>
    name === 'natives' ? host.refuse("process.binding('natives')") : internalBinding(name),
  config: () => host.data('config.json'),
  emitWarning: () => require('internal/process/warning').emitWarning,
  finalization: () => require('internal/process/finalization').createFinalization(),
  kill: () => require('loopspec/signals').kill,
  mainModule: host.main,
  moduleLoadList: () => (host.sampled('process.moduleLoadList'), []),
  openStdin: () => () => process.stdin.resume(),
  reallyExit: method('reallyExit'),
  ref: threadMember('ref'),
  report: () => require('internal/process/report').report,
  unref: threadMember('unref'),
};

for (const name of require('loopspec/release').methods) {
  if (host.lacks(process, name)) host.defineLazily(process, name, () => host.refusing(`process.${name}`, name, 0));
}
for (const name of OF_THE_MACHINE.split(' ')) host.defineLazily(process, name, machineMember(name));
for (const name in MEMBERS) {
  if (name in process) host.defineLazily(process, name, MEMBERS[name]);
}
['stdin', 'stdout', 'stderr'].forEach((name, fd) =>
  ObjectDefineProperty(process, name, { get: stream(fd), enumerable: true, configurable: true }),
);

/** @type {Function | null} */
let capture = null;

ObjectAssign(process, {
  debugPort: 9229,
  sourceMapsEnabled: false,
  setSourceMapsEnabled() {},
  abort: () => internalBinding('process_methods').reallyExit(134),
  /** @param {unknown[]} values */
  _rawDebug: (...values) => internalBinding('process_methods').print(2, `${require('util').format(...values)}\n`),
  hasUncaughtExceptionCaptureCallback: () => capture !== null,
  /** @param {Function | null} callback */
  setUncaughtExceptionCaptureCallback(callback) {
    const { ERR_INVALID_ARG_TYPE, ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET } = require('internal/errors').codes;
    if (callback !== null && typeof callback !== 'function') {
      throw new ERR_INVALID_ARG_TYPE('fn', ['Function', 'null'], callback);
    }
    if (callback !== null && capture !== null) throw new ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET();
    capture = callback;
  },
});

/**
 * Gives an uncaught error to the program's capture callback, and tells whether there is one.
 * @param {unknown} error
 */
exports.captures = (error) => {
  const callback = capture;
  callback?.(error);
  return callback !== null;
};
