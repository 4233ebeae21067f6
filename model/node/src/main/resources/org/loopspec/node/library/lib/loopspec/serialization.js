// Turns a value into a message and back (Message::Serialize and Deserialize in src/node_messaging.cc). A message is a
// copy that belongs to no thread, with an empty object in the place of each port and each of the library's objects.
'use strict';

const { ArrayPrototypeIncludes, ArrayPrototypePush, ObjectHasOwn, SafeMap, SafeWeakSet, TypeError } = primordials;
const host = internalBinding('loopspec');
const messaging = internalBinding('messaging');
const symbols = internalBinding('symbols');
const { isArrayBuffer, isProxy, isSharedArrayBuffer } = internalBinding('types');
const { constants, privateSymbols } = internalBinding('util');

const UNLISTED = 'Object that needs transfer was found in message but not listed in transferList';

/**
 * @typedef {object} Message
 * @property {unknown} value
 * @property {{standIn: object, port?: object, kind?: string, data?: unknown}[]} objects
 * @property {number} [sharesWith] the thread that sent it, if it has memory that is shared
 */

/** Node 20 marks the objects that can be sent by this class. */
const marked = new SafeWeakSet();
/** @this {object} */
function JSTransferable() {
  marked.add(this);
}

/** @param {string} message */
const refusal = (message) => new messaging.DOMException(message, 'DataCloneError');

/**
 * Whether one of the library's objects can be cloned and transferred. It is undefined for any other object.
 * @param {any} object
 */
function modeOf(object) {
  if (messaging.checkMessagePort(object)) return { clones: false, transfers: true };
  if (marked.has(object)) {
    const clones = symbols.messaging_clone_symbol in object;
    return { clones, transfers: !clones };
  }
  const key = privateSymbols.transfer_mode_private_symbol;
  const mode = key && !isProxy(object) && !isArrayBuffer(object) && ObjectHasOwn(object, key) ? object[key] : undefined;
  if (mode === undefined) return undefined;
  return { clones: (mode & constants.kCloneable) !== 0, transfers: (mode & constants.kTransferable) !== 0 };
}

/**
 * The objects to transfer, with those that they take along.
 * @param {any[]} list
 * @param {object} [source] the port that posts
 */
function checkTransfers(list, source) {
  /** @type {any[]} */
  const checked = [];
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    const isPort = messaging.checkMessagePort(item);
    if (item?.[privateSymbols.untransferable_object_private_symbol]) {
      if (privateSymbols.transfer_mode_private_symbol) throw refusal('Cannot transfer object of unsupported type.');
      continue;
    }
    if (isArrayBuffer(item)) {
      if (messaging.isDetachedBuffer(item)) throw refusal('Cannot transfer object of unsupported type.');
    } else if (typeof item !== 'object' || item === null || !modeOf(item)?.transfers) {
      throw codedRefusal('ERR_INVALID_TRANSFER_OBJECT', 'Found invalid object in transferList');
    } else if (item === source) {
      throw refusal('Transfer list contains source port');
    } else if (isPort && messaging.isDetached(item)) {
      throw refusal('MessagePort in transfer list is already detached');
    }
    if (ArrayPrototypeIncludes(checked, item)) {
      throw refusal(`Transfer list contains duplicate ${isPort ? 'MessagePort' : item.constructor.name}`);
    }
    ArrayPrototypePush(checked, item);
    // A native handle, which has no mode, goes along as it is.
    ArrayPrototypePush(list, ...(item[symbols.messaging_transfer_list_symbol]?.().filter(modeOf) ?? []));
  }
  return checked;
}

/**
 * Node 20 has errors of its own for these.
 * @param {string} code
 * @param {string} message
 */
function codedRefusal(code, message) {
  return privateSymbols.transfer_mode_private_symbol ? refusal(message) : Object.assign(new TypeError(message), { code });
}

/**
 * @param {unknown} value
 * @param {any[]} transferList
 * @param {object} [source]
 */
function serialize(value, transferList, source) {
  const transfers = checkTransfers(transferList, source);
  const standIns = new SafeMap();
  for (let i = 0; i < transfers.length; i++) if (!isArrayBuffer(transfers[i])) standIns.set(transfers[i], {});
  /** @type {Message} */
  const message = { value: undefined, objects: [] };

  /** @param {any} object */
  function substitute(object) {
    if (isSharedArrayBuffer(object)) {
      // Each worker is sent a counter of changes of folder, which the model's never reads.
      if (object === /** @type {any} */ (value)?.cwdCounter?.buffer) return object;
      message.sharesWith = internalBinding('worker').threadId;
      return object;
    }
    const mode = modeOf(object);
    if (mode === undefined || standIns.has(object)) return standIns.get(object);
    if (mode.transfers && !mode.clones) throw codedRefusal('ERR_MISSING_TRANSFERABLE_IN_TRANSFER_LIST', UNLISTED);
    if (!mode.clones) throw refusal('Cannot clone object of unsupported type.');
    return standIns.set(object, {}).get(object);
  }

  message.value = messaging.copy(value, substitute);
  // Nothing is detached until the whole value is known to be fit to send.
  for (const { 0: object, 1: standIn } of standIns) {
    if (messaging.checkMessagePort(object)) continue;
    const how = ArrayPrototypeIncludes(transfers, object) ? 'messaging_transfer_symbol' : 'messaging_clone_symbol';
    const { data, deserializeInfo } = object[symbols[how]]();
    const copy = messaging.copy(data, (/** @type {any} */ part) => (part === data.handle ? part : substitute(part)));
    ArrayPrototypePush(message.objects, { standIn, kind: deserializeInfo, data: copy });
  }
  for (let i = 0; i < transfers.length; i++) {
    const item = transfers[i];
    if (isArrayBuffer(item)) messaging.detachBuffer(item);
    else if (messaging.checkMessagePort(item)) {
      ArrayPrototypePush(message.objects, { standIn: standIns.get(item), port: messaging.release(item) });
    }
  }
  return message;
}

/** @param {string} kind a file of the library and a class, with a colon between them */
function create(kind) {
  const { 0: id, 1: name } = kind.split(':');
  const Class = require(id)[name];
  if (!Class?.prototype?.[symbols.messaging_deserialize_symbol]) throw new Error(`Unknown deserialize spec ${kind}`);
  return new Class();
}

/** @param {Message} message */
function deserialize({ value, objects, sharesWith }) {
  if (sharesWith !== undefined && sharesWith !== internalBinding('worker').threadId) {
    host.refuse('sharing a SharedArrayBuffer between threads');
  }
  const made = new SafeMap();
  /** @type {object[]} */
  const ports = [];
  for (let i = 0; i < objects.length; i++) {
    const { standIn, port, kind = '' } = objects[i];
    made.set(standIn, port ? messaging.adopt(port) : create(kind));
    if (port) ArrayPrototypePush(ports, made.get(standIn));
  }
  const substitute = (/** @type {object} */ object) => (isSharedArrayBuffer(object) ? object : made.get(object));
  for (let i = 0; i < objects.length; i++) {
    const { standIn, port, data } = /** @type {any} */ (objects[i]);
    if (port) continue;
    const copy = messaging.copy(data, (/** @type {any} */ part) => (part === data.handle ? part : substitute(part)));
    made.get(standIn)[symbols.messaging_deserialize_symbol](copy);
  }
  return { value: messaging.copy(value, substitute), ports };
}

module.exports = { JSTransferable, deserialize, serialize };
