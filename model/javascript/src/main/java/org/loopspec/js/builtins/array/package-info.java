/** {@code Array}, the methods that it shares with typed arrays, and sorting. */
package org.loopspec.js.builtins.array;
