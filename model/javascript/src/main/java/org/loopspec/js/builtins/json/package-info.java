/** {@code JSON}. */
package org.loopspec.js.builtins.json;
