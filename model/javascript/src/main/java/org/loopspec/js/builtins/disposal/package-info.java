/** {@code DisposableStack} and {@code AsyncDisposableStack}. */
package org.loopspec.js.builtins.disposal;
