/** {@code Boolean} and {@code Symbol}. */
package org.loopspec.js.builtins.primitive;
