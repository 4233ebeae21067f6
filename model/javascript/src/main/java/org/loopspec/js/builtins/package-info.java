/** The standard built-in objects, one family to a package, and the checks that they share. */
package org.loopspec.js.builtins;
