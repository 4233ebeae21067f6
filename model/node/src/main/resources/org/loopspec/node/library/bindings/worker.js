// Worker threads, from the parent's side (src/node_worker.cc). WorkerBinding.java has the primitives.
'use strict';

const { Float64Array, ObjectAssign, SafeMap } = primordials;
const host = internalBinding('loopspec');


/** The workers of this thread that have not ended, by id. */
const running = new SafeMap();

class Worker {
  #isReferenced = true;
  #port;
  #settings;
  /** @type {Function | null} */
  onexit = null;

  /** @param {any[]} args */
  constructor(...args) {
    const { 1: env, 2: execArgv, 3: limits, 4: closesDescriptors } = args;
    if (env === undefined) host.refuse('SHARE_ENV');
    if (execArgv?.length > 0) host.refuse("a worker's execArgv");
    if (!closesDescriptors) host.refuse('trackUnmanagedFds');
    const messaging = internalBinding('messaging');
    const { 0: near, 1: far } = messaging.newChannel();
    this.threadId = binding.nextId();
    this.threadName = args[args.length - 1];
    this.messagePort = messaging.adopt(near);
    this.#port = far;
    this.#settings = { env: { ...(env ?? process.env) }, limits: new Float64Array(limits), name: this.threadName };
  }

  startThread() {
    running.set(this.threadId, this);
    binding.spawn(this.threadId, internalBinding('messaging').news(), this.#port, this.#settings);
    binding.hold(1);
  }

  stopThread() {
    binding.terminate(this.threadId);
  }

  ref() {
    if (!this.#isReferenced && running.has(this.threadId)) binding.hold(1);
    this.#isReferenced = true;
  }

  unref() {
    if (this.#isReferenced && running.has(this.threadId)) binding.hold(-1);
    this.#isReferenced = false;
  }

  hasRef() {
    return this.#isReferenced;
  }
}

const threadId = binding.currentId();

require('loopspec/shapes').complete(Worker.prototype, host.data('bindings/worker.json').Worker[3], 'worker.Worker');

ObjectAssign(binding, {
  Worker,
  isMainThread: threadId === 0,
  ownsProcessState: threadId === 0,
  threadId,
  /** @param {[number, number]} news a worker's id, and the status with which it has ended */
  ended({ 0: id, 1: status }) {
    const worker = running.get(id);
    worker.unref();
    running.delete(id);
    internalBinding('messaging').drainMessagePort(worker.messagePort);
    worker.onexit(status, null, null);
  },
});
