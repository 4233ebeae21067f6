// `process.kill`, of the process itself. No other process is modelled.
'use strict';

const host = internalBinding('loopspec');
const { isOwnId, wakeUp, reallyExit } = internalBinding('process_methods');
const { signals } = internalBinding('constants').os;
const { ERR_UNKNOWN_SIGNAL } = require('internal/errors').codes;

/** What a shell adds to the number of the signal that ended a process. */
const KILLED = 128;

const IGNORED = ['SIGCHLD', 'SIGCONT', 'SIGPIPE', 'SIGURG', 'SIGWINCH', 'SIGXFSZ'];
const STOPPING_OR_DEBUGGING = ['SIGSTOP', 'SIGTSTP', 'SIGTTIN', 'SIGTTOU', 'SIGUSR1'];

/**
 * @param {number} pid
 * @param {string | number} [signal]
 */
function kill(pid, signal) {
  if (!isOwnId(pid)) host.refuse('process.kill of another process');
  if (signal === 0) return true;
  const number = typeof signal === 'number' ? signal : signals[signal || 'SIGTERM'];
  const names = Object.keys(signals).filter((name) => signals[name] === number);
  if (names.length === 0) throw new ERR_UNKNOWN_SIGNAL(signal);
  const heard = names.filter((name) => name !== 'SIGKILL' && name !== 'SIGSTOP' && process.listenerCount(name) > 0);
  // The kernel runs libuv's handler before `kill` returns.
  for (const name of heard) wakeUp(name, () => /** @type {NodeJS.EventEmitter} */ (process).emit(name, name, number));
  if (heard.length > 0 || IGNORED.includes(names[0])) return true;
  if (STOPPING_OR_DEBUGGING.includes(names[0])) host.refuse(`the signal ${names[0]}`);
  return reallyExit(KILLED + number);
}

module.exports = { kill };
