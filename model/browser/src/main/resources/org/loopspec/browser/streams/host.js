// Promises as Web IDL makes and awaits them, by functions that no program can replace.

/** @typedef {{ promise: Promise<any>, resolve: (value?: unknown) => void, reject: (reason: unknown) => void }} Deferred */
/** @typedef {(...args: any[]) => any} Callback */

/**
 * @type {{
 *   deferred: () => Deferred,
 *   resolved: (value?: unknown) => Promise<any>,
 *   upon: (promise: Promise<any>, onFulfilled?: Callback, onRejected?: Callback) => Promise<any>,
 *   markHandled: (promise: Promise<any>) => void,
 *   invoke: (callback: Callback, receiver: unknown, ...args: unknown[]) => any,
 *   assume: (what: string) => void,
 *   refuse: (what: string) => never,
 * }}
 */
export const { deferred, resolved, upon, markHandled, invoke, assume, refuse } = /** @type {any} */ (import.meta);

/** Passed to the constructors that only this library may call. */
export const INTERNAL = Symbol('internal');

/** @param {unknown} key */
export function requireInternal(key) {
  if (key !== INTERNAL) throw new TypeError('Illegal constructor');
}

/** @param {unknown} reason */
export function rejected(reason) {
  const { promise, reject } = deferred();
  reject(reason);
  return promise;
}

/**
 * The promise of an operation, which is rejected if that throws.
 * @param {() => unknown} operation
 */
export function promised(operation) {
  try {
    return resolved(operation());
  } catch (error) {
    return rejected(error);
  }
}

/**
 * Takes what a `start` method gave. Firefox takes two microtasks more than Chromium to adopt a promise.
 * @param {unknown} result
 */
export function starting(result) {
  if (Object(result) === result) assume("Chromium's count of microtasks in starting a stream");
  return result;
}

/**
 * Rejects a promise that nobody need handle. If it has settled, a new one takes its place.
 * @param {Deferred & { settled?: boolean }} old
 * @param {unknown} reason
 */
export function rejectQuietly(old, reason) {
  const fresh = Object.assign(old.settled ? deferred() : old, { settled: true });
  markHandled(fresh.promise);
  fresh.reject(reason);
  return fresh;
}

/** @param {Deferred & { settled?: boolean }} pending */
export function fulfil(pending) {
  pending.resolve();
  return Object.assign(pending, { settled: true });
}

/**
 * @param {unknown} value
 * @returns {Record<string, any>}
 */
export function dictionary(value) {
  if (value === undefined || value === null) return { __proto__: null };
  if (Object(value) !== value) throw new TypeError('The provided value is not an object.');
  return /** @type {Record<string, any>} */ (value);
}

/**
 * A method of an underlying source, sink or transformer, bound to it. A missing one does nothing.
 * @param {Record<string, any>} owner
 * @param {string} name
 * @returns {Callback | undefined}
 */
export function method(owner, name) {
  const callback = owner[name];
  if (callback === undefined) return undefined;
  if (typeof callback !== 'function') throw new TypeError(`The '${name}' member is not a function.`);
  return (...args) => invoke(callback, owner, ...args);
}

/**
 * Gives a class the enumerable members and the tag of an interface.
 * @param {Function[]} classes
 */
export function expose(...classes) {
  for (const { name, prototype } of classes) {
    for (const key of Object.getOwnPropertyNames(prototype)) {
      if (key !== 'constructor') Object.defineProperty(prototype, key, { enumerable: true });
    }
    Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
  }
}
