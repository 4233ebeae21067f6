/** Translates the GraalJS parser's tree into instructions. No other package sees that tree. */
package org.loopspec.js.compile;
