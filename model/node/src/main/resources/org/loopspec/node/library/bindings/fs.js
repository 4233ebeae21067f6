// The classes of src/node_file.cc, over the functions of FsBinding.java.
'use strict';

const { FSReqCallback, kUsePromises, close, readFileJob, writeFileJob } = binding;

binding.FileHandle = class FileHandle {
  /** @param {number} fd */
  constructor(fd) {
    this.fd = fd;
  }

  getAsyncId() {
    return 1;
  }

  releaseFD() {
    const { fd } = this;
    this.fd = -9;
    return fd;
  }

  close() {
    return close(this.releaseFD(), kUsePromises);
  }

  closeSync() {
    close(this.releaseFD());
  }

  readStart() {
    internalBinding('loopspec').refuse('reading a FileHandle as a web stream, before Node 24,');
  }
};

/** @param {Function} oncomplete */
const request = (oncomplete) => Object.assign(new FSReqCallback(), { oncomplete });

/** What Node 26 does in one trip. The library sets `ondone`. */
class Job {
  /** @type {Function} */
  ondone = () => {};

  /** @param {any[]} settings */
  constructor(...settings) {
    this.settings = settings;
  }
}

binding.ReadFileJob = class ReadFileJob extends Job {
  run() {
    const [path, flags, limit] = this.settings;
    /** @type {(error: unknown, results?: unknown[]) => void} */
    const done = (error, results = []) => this.ondone(error, ...results);
    readFileJob(path, flags, limit, request(done));
  }
};

binding.WriteFileJob = class WriteFileJob extends Job {
  run() {
    const [path, flags, mode, data] = this.settings;
    writeFileJob(path, [data], flags, mode, request((/** @type {unknown} */ error) => this.ondone(error)));
  }
};

binding.CpDirJob = class CpDirJob extends Job {
  run() {
    internalBinding('loopspec').sampled('what is seen of a copy that is half done');
    const copy = () => {
      try {
        binding.cpSyncCopyDir(...this.settings);
      } catch (error) {
        return this.ondone(error);
      }
      return this.ondone(null);
    };
    binding.closedir(request(copy));
  }
};

/** @param {boolean} big */
binding.StatWatcher = function StatWatcher(big) {
  return new (require('loopspec/stat-watcher').StatWatcher)(big);
};

for (const name of ['rmSync', 'cpSyncCheckPaths', 'cpSyncOverrideFile', 'cpSyncCopyDir']) {
  binding[name] = (/** @type {unknown[]} */ ...args) => require('loopspec/trees')[name](...args);
}
