// Piping and teeing (Streams, 4.9.1).
import { assume, deferred, markHandled, rejected, resolved, upon } from './host.js';
import { strategyOf } from './queue.js';
import { Writer } from './sink.js';
import { Reader, Source } from './source.js';

/** @typedef {{ preventClose: boolean, preventAbort: boolean, preventCancel: boolean, signal?: AbortSignal }} PipeOptions */

/**
 * The standard leaves open how many microtasks each step of a pipe takes.
 * @param {Source} source
 * @param {import('./sink.js').Sink} sink
 * @param {PipeOptions} options
 */
export function pipe(source, sink, { preventClose, preventAbort, preventCancel, signal }) {
  assume('one of the counts of microtasks that a pipe may take');
  const reader = new Reader(source);
  const writer = new Writer(sink);
  const done = deferred();
  let lastWrite = resolved();
  let shuttingDown = false;
  source.disturbed = true;

  /** @param {unknown[]} failure the reason, if there is one */
  const finalize = (failure) => {
    writer.release();
    reader.release();
    signal?.removeEventListener('abort', abort);
    if (failure.length > 0) done.reject(failure[0]);
    else done.resolve();
  };
  /** @returns {Promise<unknown>} */
  const written = () => {
    const awaited = lastWrite;
    return upon(awaited, () => (awaited === lastWrite ? undefined : written()));
  };
  /**
   * @param {false | (() => Promise<unknown>)} action
   * @param {unknown[]} failure
   */
  const shutDown = (action, ...failure) => {
    if (shuttingDown) return;
    shuttingDown = true;
    const act = () => {
      if (!action) return finalize(failure);
      upon(
        action(),
        () => finalize(failure),
        (reason) => finalize([reason]),
      );
    };
    if (sink.state === 'writable' && !sink.isClosing) upon(written(), act);
    else act();
  };
  const abort = () => {
    const reason = signal?.reason;
    const both = () => {
      const aborted = !preventAbort && sink.state === 'writable' ? sink.abort(reason) : resolved();
      const canceled = !preventCancel && source.state === 'readable' ? source.cancel(reason) : resolved();
      markHandled(canceled);
      return upon(aborted, () => canceled);
    };
    shutDown(both, reason);
  };
  const closeSink = () => {
    if (sink.isClosing || sink.state === 'closed') return resolved();
    return sink.state === 'errored' ? rejected(sink.storedError) : sink.close();
  };
  const sourceClosed = () => shutDown(!preventClose && closeSink);
  const sourceFailed = (/** @type {unknown} */ reason) => shutDown(!preventAbort && (() => sink.abort(reason)), reason);
  const sinkFailed = (/** @type {unknown} */ reason) => shutDown(!preventCancel && (() => source.cancel(reason)), reason);
  const ignore = () => {};
  /** @param {unknown} chunk */
  const write = (chunk) => {
    // An enqueue must not reach the sink before it returns.
    const written = deferred();
    lastWrite = written.promise;
    upon(resolved(), () => {
      upon(sink.write(writer, chunk), () => written.resolve(), () => written.resolve());
      step();
    });
  };
  const read = () => shuttingDown || source.read({ chunk: write, close: ignore, error: ignore });
  const step = () => shuttingDown || upon(writer.ready.promise, read, ignore);

  if (signal?.aborted) abort();
  else signal?.addEventListener('abort', abort);
  if (source.state === 'errored') sourceFailed(source.storedError);
  if (sink.state === 'errored') sinkFailed(sink.storedError);
  if (source.state === 'closed') sourceClosed();
  if (sink.isClosing || sink.state === 'closed') sinkFailed(new TypeError('Destination stream closed'));
  upon(reader.closed.promise, sourceClosed, sourceFailed);
  upon(writer.closed.promise, ignore, sinkFailed);
  step();
  return done.promise;
}

/**
 * The source is canceled only once both branches have been.
 * @param {Source} source
 */
export function tee(source) {
  const reader = new Reader(source);
  const canceled = deferred();
  /** @type {({ reason: unknown } | undefined)[]} */
  const cancellations = [undefined, undefined];
  const open = () => branches.filter((_, index) => !cancellations[index]);
  let reading = false;
  let readAgain = false;

  /** @param {unknown} chunk */
  const share = (chunk) => {
    readAgain = false;
    for (const branch of open()) branch.enqueue(chunk);
    reading = false;
    if (readAgain) pull();
  };
  const pull = () => {
    readAgain = reading;
    if (reading) return;
    reading = true;
    source.read({
      chunk: (chunk) => upon(resolved(), () => share(chunk)),
      close() {
        reading = false;
        for (const branch of open()) branch.requestClose();
        if (open().length > 0) canceled.resolve();
      },
      error: () => (reading = false),
    });
  };
  const branches = [0, 1].map((index) => {
    /** @param {unknown} reason */
    const cancel = (reason) => {
      cancellations[index] = { reason };
      if (open().length === 0) canceled.resolve(source.cancel(cancellations.map((each) => each?.reason)));
      return canceled.promise;
    };
    return new Source({ pull, cancel }, strategyOf(undefined, 1)).start();
  });
  upon(reader.closed.promise, undefined, (reason) => {
    for (const branch of branches) branch.error(reason);
    if (open().length > 0) canceled.resolve();
  });
  return branches;
}
