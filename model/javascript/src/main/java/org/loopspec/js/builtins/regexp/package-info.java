/** {@code RegExp} objects, and the protocols by which strings use them. */
package org.loopspec.js.builtins.regexp;
