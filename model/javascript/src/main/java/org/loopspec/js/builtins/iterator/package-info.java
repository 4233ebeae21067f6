/** {@code Iterator}, its helpers, and what the built-in iterators have in common. */
package org.loopspec.js.builtins.iterator;
