// Message ports (src/node_messaging.cc). MessagingBinding.java has the primitives.
'use strict';

const { ArrayFrom, ArrayPrototypeFilter, ArrayPrototypeMap, ObjectAssign, ObjectDefineProperty } = primordials;
const { SafeWeakMap, SymbolIterator, TypeError } = primordials;
const host = internalBinding('loopspec');
const symbols = internalBinding('symbols');

const messaging = binding;
const serialization = () => require('loopspec/serialization');

/** Each port's data: null once it has been transferred, and undefined once it has closed. */
const dataOf = new SafeWeakMap();

/**
 * @param {string} code
 * @param {string} message
 */
const typeError = (code, message) => ObjectAssign(new TypeError(message), { code });

/**
 * A port's data, unless it has none any more.
 * @param {object} port
 */
function own(port) {
  if (!dataOf.has(port)) throw new TypeError('Illegal invocation');
  return dataOf.get(port);
}

/** @param {any} port */
function checkArgument(port) {
  if (!dataOf.has(port)) throw typeError('ERR_INVALID_ARG_TYPE', 'The "port" argument must be a MessagePort instance');
  return dataOf.get(port);
}

/**
 * The items of an iterable, or undefined for anything else.
 * @param {any} list
 */
function itemsOf(list) {
  const iterator = Object(list) === list && typeof list[SymbolIterator] === 'function' && list[SymbolIterator]();
  return typeof iterator?.next === 'function' ? ArrayFrom({ [SymbolIterator]: () => iterator }) : undefined;
}

/** @param {any} given a list, or options that have one */
function transferListOf(given) {
  if (given === undefined || given === null) return [];
  if (Object(given) !== given) {
    throw typeError('ERR_INVALID_ARG_TYPE', 'Optional transferList argument must be an iterable');
  }
  const items = itemsOf(given) ?? (given.transfer === undefined ? [] : itemsOf(given.transfer));
  if (!items) throw typeError('ERR_INVALID_ARG_TYPE', 'Optional options.transfer argument must be an iterable');
  return items;
}

function MessagePort() {
  throw typeError('ERR_CONSTRUCT_CALL_INVALID', 'Illegal constructor');
}

ObjectAssign(MessagePort.prototype, {
  postMessage(/** @type {unknown[]} */ ...args) {
    own(this);
    if (args.length === 0) throw typeError('ERR_MISSING_ARGS', 'Not enough arguments to MessagePort.postMessage');
    const message = serialization().serialize(args[0], transferListOf(args[1]), this);
    const carried = ArrayPrototypeFilter(message.objects, (/** @type {any} */ { port }) => port !== undefined);
    const ports = ArrayPrototypeMap(carried, (/** @type {any} */ { port }) => port);
    if (messaging.isDetached(this)) {
      ports.forEach((/** @type {object} */ port) => messaging.discard(port));
      return undefined;
    }
    if (ports.includes(messaging.siblingOf(own(this)))) {
      process.emitWarning('The target port was posted to itself, and the communication channel was lost');
      ports.forEach((/** @type {object} */ port) => messaging.discard(port));
    } else {
      messaging.post(own(this), message, ports);
    }
    return true;
  },
  start() {
    if (own(this)) messaging.setStarted(own(this), true);
  },
  close() {
    if (own(this)) messaging.close(own(this));
  },
  ref() {
    if (own(this)) messaging.setReferenced(own(this), true);
  },
  unref() {
    if (own(this)) messaging.setReferenced(own(this), false);
  },
  hasRef() {
    return own(this) === undefined ? undefined : own(this) !== null && messaging.isReferenced(own(this));
  },
});

/** The owner of the port at which the thread hears that a worker has ended. It comes before all other ports. */
const NEWS = {};
/** @type {object | undefined} */
let newsData;

function news() {
  if (!newsData) {
    newsData = messaging.newChannel()[0];
    messaging.attach(newsData, NEWS);
    messaging.setStarted(newsData, true);
  }
  return newsData;
}

/**
 * Makes a port of this thread for some data.
 * @param {object} data
 */
function adopt(data) {
  // It gives the prototype its listeners' methods.
  require('internal/worker/io');
  news();
  const port = { __proto__: MessagePort.prototype };
  dataOf.set(port, data);
  messaging.attach(data, port);
  /** @type {any} */ (port)[symbols.oninit]();
  return port;
}

/** @this {any} */
function MessageChannel() {
  if (!new.target) throw typeError('ERR_CONSTRUCT_CALL_REQUIRED', 'Cannot call constructor without `new`');
  const { 0: first, 1: second } = messaging.newChannel();
  this.port1 = adopt(first);
  this.port2 = adopt(second);
}

/**
 * @this {object}
 * @param {object} message
 */
function deliver(message) {
  if (this === NEWS) return internalBinding('worker').ended(message);
  const { emitMessage } = require('internal/per_context/messageport');
  let received;
  try {
    received = serialization().deserialize(message);
  } catch (error) {
    return emitMessage.call(this, error, undefined, 'messageerror');
  }
  return emitMessage.call(this, received.value, received.ports.length > 0 ? received.ports : undefined, 'message');
}

ObjectDefineProperty(messaging, 'JSTransferable', { get: () => serialization().JSTransferable, configurable: true });

ObjectAssign(messaging, {
  // The model's own functions throw this class too, so there is only one.
  DOMException: host.originals.DOMException,
  MessageChannel,
  MessagePort,
  adopt,
  deliver,
  news,
  broadcastChannel: (/** @type {string} */ name) => adopt(messaging.newBroadcaster(name)),
  checkMessagePort: (/** @type {object} */ port) => dataOf.has(port),
  isDetached: (/** @type {object} */ port) => !own(port) || messaging.isClosing(own(port)),
  setDeserializerCreateObjectFunction() {},
  /** @this {any} */
  closed() {
    dataOf.set(this, undefined);
    this[symbols.handle_onclose]();
  },
  /**
   * Takes a port's data, to transfer it.
   * @param {object} port
   */
  release(port) {
    const data = own(port);
    messaging.detach(data);
    dataOf.set(port, null);
    return data;
  },
  /** @param {object} port */
  drainMessagePort(port) {
    for (let message; own(port) && (message = messaging.take(own(port))); ) deliver.call(port, message);
  },
  /** @param {object} port */
  receiveMessageOnPort(port) {
    const message = checkArgument(port) && messaging.take(own(port));
    if (!message && own(port) && messaging.mayReceive(own(port))) {
      host.refuse('receiveMessageOnPort while another thread may be about to post');
    }
    return message ? serialization().deserialize(message).value : symbols.no_message_symbol;
  },
  /** @param {object} port */
  stopMessagePort(port) {
    if (own(port)) messaging.setStarted(own(port), false);
  },
  /** @param {any[]} args */
  structuredClone(...args) {
    if (args.length === 0) throw typeError('ERR_MISSING_ARGS', 'The value argument must be specified');
    const { deserialize, serialize } = serialization();
    return deserialize(serialize(args[0], transferListOf({ transfer: args[1]?.transfer }))).value;
  },
});
