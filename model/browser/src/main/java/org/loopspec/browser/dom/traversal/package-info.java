/** Tree walkers and node iterators (DOM, 6). */
package org.loopspec.browser.dom.traversal;
