/** {@code Function}, its prototype and bound functions. */
package org.loopspec.js.builtins.function;
