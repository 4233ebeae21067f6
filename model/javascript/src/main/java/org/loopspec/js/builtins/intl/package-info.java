/** {@code Intl} (ECMA-402), by the ICU that comes with the parser. The default locale is en-US. An option that is not modelled stops the run when the object that has it is used. */
package org.loopspec.js.builtins.intl;
