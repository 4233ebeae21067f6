const { parseArgs } = require('util');
const { EventEmitter, setMaxListeners } = require('events');
const diagnostics = require('diagnostics_channel');
const options = { verbose: { type: 'boolean', short: 'v' }, tag: { type: 'string', short: 't', multiple: true }, n: { type: 'string', default: '1' } };
console.log(parseArgs({ options, args: ['-vta', '--tag=b', 'file', '-t', 'c', '--', '-v'], allowPositionals: true }), parseArgs({ options }));
console.log(parseArgs({ args: ['--a', '--b=1', '-cd', 'e'], strict: false }));
for (const args of [['--other'], ['file']]) {
  try { parseArgs({ options, args }); } catch (error) { console.log(error.code, error.message); }
}
console.log(navigator.userAgent, require('tty').isatty(99), diagnostics.channel('c').hasSubscribers, 'a'.link('"'));
console.log(diagnostics.tracingChannel('t').traceSync((a, b) => a + b, {}, null, 1, 2));
process.on('warning', warning => console.log(warning.message));
const [emitter, target] = [new EventEmitter(), new EventTarget()];
setMaxListeners(1, emitter, target);
for (let i = 0; i < 3; i++) {
  emitter.on('x', () => {});
  target.addEventListener('x', () => {});
}
const event = new Event('x');
performance.mark('start');
setTimeout(() => {
  const measure = performance.measure('wait', 'start');
  console.log(measure.duration > 10, event.timeStamp <= measure.startTime, performance.getEntries().map(entry => entry.entryType));
}, 20);
