/** The console, for Node and for browsers. */
package org.loopspec.runtime.console;
