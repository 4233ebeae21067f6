/** The node tree and the DOM standard's algorithms on it. */
package org.loopspec.hosts.dom.tree;
