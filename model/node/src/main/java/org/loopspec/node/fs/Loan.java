package org.loopspec.node.fs;

import org.loopspec.js.Obj;

/** Bytes of an array buffer that a trip or the program uses, and whether it changes them. */
record Loan(Obj buffer, int offset, int length, boolean writes) {
    /** Whether the order of the two uses can matter. */
    boolean conflictsWith(Loan other) {
        return buffer.equals(other.buffer)
                && (writes || other.writes)
                && offset < (long) other.offset + other.length
                && other.offset < (long) offset + length;
    }
}
