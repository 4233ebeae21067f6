/** Real Node, Chromium and Firefox. Everything here really executes the program. */
package org.loopspec.conformance.real;
