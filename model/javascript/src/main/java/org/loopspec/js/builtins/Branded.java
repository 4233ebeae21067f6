package org.loopspec.js.builtins;

import org.loopspec.js.Slots;

/** Slots that give {@code Object.prototype.toString} its tag without a {@code Symbol.toStringTag}. */
public interface Branded extends Slots {
    /** "Date", "RegExp" or "Arguments". */
    String brand();
}
