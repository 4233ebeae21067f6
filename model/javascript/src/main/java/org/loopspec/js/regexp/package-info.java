/** Regular expressions (ECMA-262, 22.2.1 and 22.2.2): a parser, and a backtracking matcher that spends fuel. ICU is loaded only for Unicode properties, and for the case of letters beyond ASCII. */
package org.loopspec.js.regexp;
