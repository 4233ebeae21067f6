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

/** Another file's plugins, globals and root hooks count here too. Its errors are reported with it. @param {string} file */
async function loadWithoutTests(file) {
  const { hasOnly, children: { length } } = root;
  try {
    await host.load(file);
  } catch {
    // It may have set up what this file needs before it threw.
  }
  root.children.length = length;
  root.hasOnly = hasOnly;
}

async function loadFiles() {
  for (const file of host.setupFiles) {
    const exported = await host.load(file);
    await runner.afterSetupFile?.(exported);
  }
  for (const file of host.sharingFiles.includes(host.file) ? host.sharingFiles : [host.file]) {
    await (file === host.file ? host.load(file) : loadWithoutTests(file));
  }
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
