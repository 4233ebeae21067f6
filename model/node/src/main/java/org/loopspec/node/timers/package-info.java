/** Timers and immediates, as callbacks and as promises (lib/timers.js, lib/timers/promises.js). */
package org.loopspec.node.timers;
