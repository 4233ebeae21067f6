// The synchronous removal and copying of whole trees, which Node does in C++ (src/node_file.cc).
'use strict';

const { basename, dirname, join, resolve } = require('path');
const fs = internalBinding('fs');
const { S_IFMT, S_IFDIR, S_IFLNK, S_IFSOCK, COPYFILE_EXCL } = internalBinding('constants').fs;

const MODE = 1;
const INODE = 7;

/** @type {(path: string, follows: boolean) => any} */
const statusOf = (path, follows) => (follows ? fs.stat : fs.lstat)(path, false, undefined, false);

/** @type {(status: any, format: number) => boolean} */
const is = (status, format) => status !== undefined && (status[MODE] & S_IFMT) === format;

/** @type {(code: string, message: string) => Error} */
const failure = (code, message) => Object.assign(new Error(message), { code });

/** @type {(inner: string, outer: string) => boolean} */
const isInside = (inner, outer) => `${resolve(inner)}/`.startsWith(`${resolve(outer)}/`);

/** @type {(path: string, retries?: number, recursive?: boolean) => void} */
function rmSync(path, retries, recursive) {
  const status = statusOf(path, false);
  if (status === undefined) return;
  if (!is(status, S_IFDIR)) return fs.unlink(path);
  if (!recursive) throw failure('ERR_FS_EISDIR', `Path is a directory: ${path}`);
  for (const name of fs.readdir(path, 'utf8', false)) rmSync(`${path}/${name}`, retries, true);
  fs.rmdir(path);
}

/** @type {(from: string, to: string, dereference: boolean, recursive: boolean) => void} */
function cpSyncCheckPaths(from, to, dereference, recursive) {
  [from, to] = [`${from}`, `${to}`];
  const source = (dereference ? fs.stat : fs.lstat)(from, false);
  const target = statusOf(to, dereference);
  const isFolder = is(source, S_IFDIR);
  if (is(source, S_IFSOCK)) internalBinding('loopspec').refuse('copying to or from a socket');
  if (target !== undefined) {
    if (statusOf(from, true)?.[INODE] === (statusOf(to, true)?.[INODE] ?? 0)) {
      throw failure('ERR_FS_CP_EINVAL', `src and dest cannot be the same ${to}`);
    }
    if (isFolder && !is(target, S_IFDIR)) {
      throw failure('ERR_FS_CP_DIR_TO_NON_DIR', `Cannot overwrite non-directory ${from} with directory ${to}`);
    }
    if (!isFolder && is(target, S_IFDIR)) {
      throw failure('ERR_FS_CP_NON_DIR_TO_DIR', `Cannot overwrite directory ${to} with non-directory ${from}`);
    }
  }
  if (isFolder && isInside(to, from)) {
    throw failure('ERR_FS_CP_EINVAL', `Cannot copy ${join(from, '/')} to a subdirectory of self ${to}`);
  }
  if (isFolder && !recursive) {
    throw failure('ERR_FS_EISDIR', `Recursive option not enabled, cannot copy a directory: ${join(from, '/')}`);
  }
  fs.mkdir(dirname(to), 0o777, true);
}

/** @type {(from: string, to: string, mode: number, preservesTimes: boolean) => void} */
function copyFile(from, to, mode, preservesTimes) {
  fs.copyFile(from, to, mode);
  if (preservesTimes) {
    const { atimeMs, mtimeMs } = require('fs').statSync(from);
    fs.utimes(to, atimeMs / 1000, mtimeMs / 1000);
  }
}

/** @type {typeof copyFile} */
function cpSyncOverrideFile(from, to, mode, preservesTimes) {
  fs.unlink(to);
  copyFile(from, to, mode, preservesTimes);
}

/** @type {(from: string, to: string, verbatim: boolean) => void} */
function copyLink(from, to, verbatim) {
  const written = fs.readlink(from);
  const target = verbatim ? written : resolve(dirname(from), written);
  if (!verbatim && is(statusOf(to, false), S_IFLNK)) {
    const old = resolve(dirname(to), fs.readlink(to));
    if (is(statusOf(target, true), S_IFDIR) && isInside(old, target)) {
      throw failure('ERR_FS_CP_EINVAL', `Cannot copy ${target} to a subdirectory of self ${old}`);
    }
    if (is(statusOf(to, true), S_IFDIR) && isInside(target, old)) {
      throw failure('ERR_FS_CP_SYMLINK_TO_SUBDIRECTORY', `cannot overwrite ${old} with ${target}`);
    }
    fs.unlink(to);
  }
  fs.symlink(target, to);
}

/** @type {(from: string, to: string, ...switches: boolean[]) => void} */
function cpSyncCopyDir(from, to, ...switches) {
  const [force, dereference, errorOnExist, verbatim, preservesTimes] = switches;
  fs.mkdir(to, 0o777, true);
  for (const source of fs.readdir(from, 'utf8', false).map((/** @type {string} */ name) => `${from}/${name}`)) {
    const target = `${to}/${basename(source)}`;
    const status = statusOf(source, false);
    if (is(status, S_IFLNK)) {
      if (dereference) internalBinding('loopspec').refuse('following a link while a folder is copied');
      copyLink(source, target, verbatim);
    } else if (is(status, S_IFDIR)) {
      cpSyncCopyDir(source, target, ...switches);
    } else if (force || statusOf(target, false) === undefined) {
      copyFile(source, target, force ? 0 : COPYFILE_EXCL, preservesTimes);
    } else if (errorOnExist) {
      throw failure('ERR_FS_CP_EEXIST', `[ERR_FS_CP_EEXIST]: EEXIST | ${target} already exists`);
    }
  }
}

module.exports = { rmSync, cpSyncCheckPaths, cpSyncOverrideFile, cpSyncCopyDir };
