// Runs a program with its pauses and its random values.
'use strict';
const path = require('path');
const { createHook } = require('async_hooks');
const { Console } = require('console');
const { Writable } = require('stream');

const sleeper = new Int32Array(new SharedArrayBuffer(4));

const { hrtime } = process;

/** Milliseconds on the clock that Node's timers read, which tick over at its whole numbers. */
function now() {
  const [seconds, nanos] = hrtime();
  return seconds * 1e3 + nanos / 1e6;
}

/** Sleeps through most of a wait, and spins through the end so as to wake at the very start of a millisecond. */
function waitUntil(moment) {
  if (moment - now() > 3) Atomics.wait(sleeper, 0, 0, moment - now() - 2);
  while (now() < moment);
}

/** Code that runs for the first time is slow, and some outputs need a few steps to fit in one millisecond. */
function warmUp() {
  const silent = new Console(new Writable({ write() {} }));
  silent.log('%s', 'warm', 1);
  process.stdout.write('', () => {});
  clearImmediate(setImmediate(() => {}));
  clearTimeout(setTimeout(() => {}, 2 ** 30));
  const hook = createHook({ init() {}, before() {}, after() {} }).enable();
  process.nextTick(() => Promise.resolve().then(() => {}));
  process._tickCallback();
  hook.disable();
}

/** Writing wakes the reader, which may then take this process's core. So the output is held back until the end. */
function holdOutput() {
  const { stdout } = process;
  const held = [];
  stdout._write = (chunk, encoding, callback) => {
    held.push(Buffer.from(chunk, encoding));
    callback();
  };
  process.on('exit', () => {
    delete stdout._write;
    stdout._write(Buffer.concat(held), 'buffer', () => {});
  });
}

/** From now on the program is held up. Gives the function to call when the running script returns. */
function hold({ times, disk, fakes, randoms, exits }) {
  let origin;
  let tell = () => {};
  const tellFakes = require('loopspec').follow(fakes);
  function reach(point) {
    tellFakes(point);
    tell(point);
    const time = times[point];
    if (time === undefined) return;
    if (origin === undefined) origin = Math.ceil(now()) - time;
    waitUntil(origin + time);
    // If the machine is late, all that follows is as much later.
    origin = Math.max(origin, Math.floor(now()) - time);
  }

  const { random } = Math;
  if (randoms.length > 0) Math.random = () => (randoms.length > 0 ? randoms.shift() : random());
  if (exits) holdOutput();
  const clocks = Object.keys(times).some((point) => point.includes('clock'));
  const pause = (millis) => waitUntil(now() + millis);
  if (disk.steps.length > 0) {
    tell = require('./disk.js')(disk.steps, { longestSleep: disk.longestSleep, pause, callsBack: (name) => arrive(name) });
  }
  const { done, arrive } = require('./points.js')(reach, { clocks });
  return done;
}

module.exports = function replay(run) {
  process.argv[1] = path.join(__dirname, run.entry);
  warmUp();
  if (run.test) {
    require('./harness/host.js').start(run.test, process.argv[1], () => hold(run));
    return;
  }
  const done = hold(run);
  process.chdir(path.dirname(process.argv[1]));
  try {
    require('module').runMain();
  } finally {
    done();
  }
};
