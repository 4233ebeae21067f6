/** {@code String}, and the functions that escape URIs. */
package org.loopspec.js.builtins.string;
