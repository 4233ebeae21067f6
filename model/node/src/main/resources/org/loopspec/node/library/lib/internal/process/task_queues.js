// The queues of ticks and microtasks are the model's.
'use strict';

module.exports = { queueMicrotask: internalBinding('loopspec').originals.queueMicrotask };
