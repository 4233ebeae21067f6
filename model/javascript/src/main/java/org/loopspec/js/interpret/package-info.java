/** Runs instructions. A suspended frame is immutable data, so a heap that holds one can be forked and compared. */
package org.loopspec.js.interpret;
