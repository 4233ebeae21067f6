package org.loopspec.js;

/** Slots that give {@code Object.prototype.toString} its tag without a {@code Symbol.toStringTag}. */
public interface Branded extends Slots {
    /** "Date", "RegExp" or "Arguments". */
    String brand();
}
