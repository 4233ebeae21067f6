'use strict';
// What fails a file of `node:test` and none of its tests: an error that no running test caused, or the process's status.

const host = require('./host');
const { describe } = require('./call');
const { running } = require('./run');
const { microtask } = require('./steps');
const { process, setInterval } = globalThis;

/** @typedef {import('./tree').Entry} Entry */

const NAME = '(end of the file)';

/** How long the work that the tests leave behind is followed. An interval or a server may never end. */
const FOLLOWED_FOR = 10_000;

/** @type {string | undefined} */
let firstLateError;

/** @type {{ code: unknown, reason: string } | undefined} The latest status that a test has left behind. */
let left;

/** @type {(() => void) | undefined} Reports the end of the file, once its tests are over. */
let finish;
let isExiting = false;

/** @param {unknown} error @param {Entry | undefined} origin the test that started the work which threw it */
function noteLateError(error, origin) {
  const source = origin ? `'${origin.titles.join(' > ')}' left behind` : 'no test started';
  const reason = `${host.fileFails} work that ${source} throws.\n${describe(error)}`;
  firstLateError ??= reason;
  host.failFile('error', reason);
  if (isExiting) finish?.();
}

/** @param {string} name the test or the hook that has just ended */
function noteExitCode(name) {
  const code = Number(process.exitCode ?? 0);
  if (code === (left?.code ?? 0)) return;
  left = code === 0 ? undefined : { code, reason: `${host.fileFails} process.exitCode is ${code} after '${name}'.` };
  if (left) host.failFile('status', left.reason);
}

/** @returns {string | undefined} */
function whyItFails() {
  const code = Number(process.exitCode ?? 0);
  if (firstLateError || code === 0) return firstLateError;
  return code === left?.code ? left.reason : `${host.fileFails} its process exits with ${code}.`;
}

/** Follows the process from its last test to its exit. That is searched like a hook. @returns {import('./steps').Steps} */
function* runToExit() {
  host.begin(NAME, true);
  yield microtask;
  const earlier = host.earlierEnd(NAME);
  if (earlier) return host.finish(NAME, earlier.status, earlier.reason);
  yield (resume) => {
    finish = () => {
      finish = undefined;
      const reason = whyItFails();
      host.finish(NAME, reason ? 'failed' : 'passed', reason ?? '');
      resume();
    };
    if (firstLateError || host.flags.includes('FORCE_EXIT')) return finish();
    // The file's own listeners, which may throw, are called between these two.
    process.prependListener('exit', () => (isExiting = true));
    process.on('exit', () => finish?.());
    setInterval(() => running.length === 0 && finish?.(), FOLLOWED_FOR).unref();
  };
}

module.exports = { noteLateError, noteExitCode, runToExit };
