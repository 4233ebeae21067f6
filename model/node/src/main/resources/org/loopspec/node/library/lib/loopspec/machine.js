// The modelled machine: Linux, with a user who is not root. What differs from one machine to the next is a sample, or a
// stand-in, which makes an answer sampled only if it is printed.
'use strict';

const host = internalBinding('loopspec');

const GIGABYTE = 2 ** 30;
const CORES = 4;

const userId = () => host.standIn("the user's id", internalBinding('fs').userId);
const home = () => process.env.HOME ?? host.standIn('the home folder', '/tmp/home-q7');

/**
 * An object of numbers that are all samples.
 * @param {string} what
 * @param {string} names
 */
const measures = (what, names) => Object.fromEntries(names.split(' ').map((name) => [name, host.sample(what, 1000)]));

/** @type {<T>(what: string, value: T) => () => T} */
const sampling = (what, value) => () => (host.sampled(what), value);

exports.process = {
  execPath: host.standIn("Node's path", '/opt/node-q7/bin/node'),
  ppid: host.sample('process.ppid', 0),
  getuid: userId,
  geteuid: userId,
  getgid: userId,
  getegid: userId,
  getgroups: () => [userId()],
  availableMemory: () => host.sample('the free memory', 4 * GIGABYTE),
  constrainedMemory: () => host.sample('the limit on memory', 0),
  cpuUsage: () => measures('process.cpuUsage()', 'user system'),
  resourceUsage: () =>
    measures(
      'process.resourceUsage()',
      'userCPUTime systemCPUTime maxRSS sharedMemorySize unsharedDataSize unsharedStackSize minorPageFault ' +
        'majorPageFault swappedOut fsRead fsWrite ipcSent ipcReceived signalsCount voluntaryContextSwitches ' +
        'involuntaryContextSwitches',
    ),
  /** @param {string} directory */
  chdir(directory) {
    require('internal/validators').validateString(directory, 'directory');
    internalBinding('fs').chdir(directory);
  },
  /** @param {string | number} [mask] */
  umask: (mask) =>
    internalBinding('fs').umask(mask === undefined ? mask : require('internal/validators').parseFileMode(mask, 'mask')),
};

const LOOPBACK = ['lo', '127.0.0.1', '255.0.0.0', 'IPv4', '00:00:00:00:00:00', true, -1];
const CORE = ['a sample', 2400, 1000, 0, 1000, 1000, 0];

/** The binding under `node:os` (src/node_os.cc). */
exports.os = {
  getOSInformation: () => ['Linux', host.standIn("the kernel's build", '#1 SMP q7'), host.standIn("the kernel's release", '6.1.0-q7'), 'x86_64'],
  getHostname: () => host.standIn("the machine's name", 'host-q7'),
  getHomeDirectory: home,
  getAvailableParallelism: () => host.sample('the number of cores', CORES),
  getCPUs: sampling('the number of cores', Array(CORES).fill(CORE).flat()),
  getFreeMem: exports.process.availableMemory,
  getTotalMem: () => host.sample('the size of the memory', 8 * GIGABYTE),
  getUptime: () => host.sample("the machine's uptime", 1000),
  getLoadAvg: sampling("the machine's load", undefined),
  getInterfaceAddresses: sampling("the machine's addresses", LOOPBACK),
  getPriority: () => host.sample("the process's priority", 0),
  getUserInfo: () => ({
    __proto__: null,
    uid: userId(),
    gid: userId(),
    username: host.standIn("the user's name", 'user-q7'),
    homedir: home(),
    shell: '/bin/sh',
  }),
};
