/** A project's tests: finding them, the usual run through a file, and the state from which each is searched. */
package org.loopspec.testing;
