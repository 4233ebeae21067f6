package org.loopspec.js;

/** One group of the operations that a {@link Vm} offers, as default methods in a file of their own. */
public interface Facet {
    Vm vm();
}
