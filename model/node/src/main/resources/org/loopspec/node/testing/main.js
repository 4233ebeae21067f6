'use strict';
// The entry of a test process: sets up the runner's globals, loads the file, and runs its tests.

const host = require('./host');
const { fail } = require('./call');
const { root } = require('./tree');
const { runEntry } = require('./run');
const { perform, immediate } = require('./steps');

/**
 * @typedef {object} Runner
 * @property {(exports: any) => unknown} [afterSetupFile]
 * @property {() => unknown} [afterTestFile]
 * @property {() => import('./steps').Steps} [runFile] runs the tests, once the file is loaded
 */

/** @type {Runner} */
const runner = require(`./${host.runner}`);

/** @returns {import('./steps').Steps} */
function* runAll() {
  yield immediate;
  yield* runner.runFile?.() ?? runEntry(root);
}

async function loadFiles() {
  for (const file of host.setupFiles) {
    const exported = await host.load(file);
    await runner.afterSetupFile?.(exported);
  }
  await host.load(host.file);
  await runner.afterTestFile?.();
}

/** The runner may find a module in a way that the model does not know. @param {any} error */
const isOfLoader = (error) =>
  /MODULE_NOT_FOUND|^ERR_(UNKNOWN_FILE|UNSUPPORTED_DIR|PACKAGE_|IMPORT_)/.test(error?.code) ||
  /does not provide an export|Named export/.test(error?.message);

/** @param {any} error */
function failFile(error) {
  if (isOfLoader(error)) root.ending ??= { status: 'refused', reason: `it cannot be loaded: ${error.message.split('\n')[0]}` };
  fail(root, error);
  host.finish('', root.ending?.status ?? 'failed', root.ending?.reason ?? '');
  host.done();
}

exports.main = () => loadFiles().then(() => perform(runAll(), host.done), failFile);
