/** Node's own JavaScript library: finding the user's Node, keeping its library on disk, and reaching it from a run. */
package org.loopspec.node.library;
