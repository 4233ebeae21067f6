/** Buffers, typed arrays, {@code DataView} and {@code Atomics}. */
package org.loopspec.js.builtins.binary;
