// Preloaded by `loopspec observe`: pauses at random points, as a busy machine would.
'use strict';
const [seed, ...lengths] = process.env.LOOPSPEC_NOISE.split(' ').map(Number);
delete process.env.LOOPSPEC_NOISE;

let state = seed;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const sleeper = new Int32Array(new SharedArrayBuffer(4));
const chance = 0.05 + 0.3 * random();
let left = 12;

require('./points.js')(() => {
  if (random() < chance && left-- > 0) {
    Atomics.wait(sleeper, 0, 0, lengths[Math.floor(random() * lengths.length)] * (0.5 + random()));
  }
}, { clocks: false });
