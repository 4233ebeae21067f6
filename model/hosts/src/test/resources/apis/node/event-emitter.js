const EventEmitter = require('events');
const { inherits } = require('util');
const emitter = new EventEmitter();
const say = word => function (...values) { console.log(word, this === emitter, ...values); };
const [a, b, c] = ['a', 'b', 'c'].map(say);
emitter.on('newListener', (name, listener) => console.log('new', name, listener === b));
emitter.on('removeListener', (name, listener) => console.log('removed', name, listener === b));
emitter.on('x', a).once('x', b).prependListener('x', c);
console.log(emitter.listenerCount('x'), emitter.listeners('x')[2] === b, emitter.rawListeners('x')[2].listener === b);
console.log(emitter.emit('x', 1, 2), emitter.emit('x'), emitter.emit('y'), emitter.eventNames());
emitter.removeAllListeners();
emitter.on('x', () => { emitter.off('x', a); emitter.on('x', b); }).on('x', a).emit('x');
emitter.on(EventEmitter.errorMonitor, error => console.log('monitor', String(error)));
for (const reason of [new Error('boom'), 'text']) {
  try { emitter.emit('error', reason); } catch (error) { console.log(error.code, error.message); }
}
try { emitter.on('x', 1); } catch (error) { console.log(error.message); }
function Old() { EventEmitter.call(this); }
inherits(Old, EventEmitter);
class Modern extends EventEmitter { id = 1; }
console.log(new Old().on('x', a), new Modern(), new Modern().setMaxListeners(2).getMaxListeners());
const borrowed = Object.assign({}, EventEmitter.prototype);
borrowed.once('x', a).emit('x');
const capturing = new EventEmitter({ captureRejections: true });
capturing.on('x', async () => { throw new Error('async'); }).on('error', error => console.log('captured', error.message));
capturing.emit('x');
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => {}).then(() => console.log('second job'));
