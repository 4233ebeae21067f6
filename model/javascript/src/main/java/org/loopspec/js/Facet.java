package org.loopspec.js;

/** One group of the operations that a {@link Vm} offers. */
public interface Facet {
    Vm vm();
}
