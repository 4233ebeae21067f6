/** {@code Number}, {@code BigInt} and {@code Math}. */
package org.loopspec.js.builtins.number;
