/** {@code Object}, {@code Reflect} and {@code Proxy}. */
package org.loopspec.js.builtins.object;
