package org.loopspec.browser.dom.traversal;

import org.loopspec.js.Slots;

/** The slots of a tree walker or a node iterator. */
public sealed interface Traverser extends Slots permits TreeWalker, NodeIterator {
    NodeFilter filter();
}
