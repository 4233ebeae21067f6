/** The node tree and the DOM standard's algorithms on it. */
package org.loopspec.browser.dom.tree;
