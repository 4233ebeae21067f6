/** A small DOM, all of whose state is in the heap. This package is its face towards the browser. */
package org.loopspec.browser.dom;
