// Reading a folder bit by bit (src/node_dir.cc). All its names are listed at the first read.
'use strict';

const host = internalBinding('loopspec');
const { FSReqCallback, opendir, readdir, closedir } = internalBinding('fs');

/**
 * Makes a call of the fs binding, at once or for a request, and passes its result through a function.
 * @param {(request?: object) => any} call
 * @param {any} request
 * @param {(result: any) => unknown} convert
 */
function converting(call, request, convert) {
  if (!request) return convert(call());
  /** @type {(error: unknown, result: unknown) => void} */
  const oncomplete = (error, result) => (error ? request.oncomplete(error) : request.oncomplete(null, convert(result)));
  return call(Object.assign(new FSReqCallback(), { oncomplete }));
}

class DirHandle {
  /** @type {unknown[] | undefined} */
  #unread;
  #path;
  #showsOrder;

  /**
   * @param {string} path
   * @param {boolean} showsOrder whether the program sees in what order the names come
   */
  constructor(path, showsOrder) {
    this.#path = path;
    this.#showsOrder = showsOrder;
  }

  /** @type {(encoding: string, count: number, request?: object) => unknown} */
  read(encoding, count, request) {
    const take = () => (this.#unread?.length ? this.#unread.splice(0, 2 * count) : null);
    if (this.#unread) return converting(closedir, request, take);
    return converting(
      (inner) => readdir(this.#path, encoding, true, inner),
      request,
      (/** @type {unknown[][]} */ [names, types]) => {
        if (names.length > 1 && this.#showsOrder) host.sampled('the order of the names in a folder');
        this.#unread = names.flatMap((name, i) => [name, types[i]]);
        return take();
      },
    );
  }

  /** @param {object} [request] */
  close(request) {
    closedir(request);
  }
}

/** @type {(path: string, encoding?: string, request?: object) => unknown} */
binding.opendir = binding.opendirSync = (path, encoding, request) => {
  const showsOrder = !host.isCalledFrom('node:internal/fs/cp/');
  return converting((inner) => opendir(path, inner), request, () => new DirHandle(path, showsOrder));
};
