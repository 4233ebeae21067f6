package org.loopspec.js;

/** Data that is part of a state, and so of its fingerprint. */
public interface Traceable {
    /** Shows the tracer every field that can affect what happens later. */
    void trace(Tracer tracer);
}
