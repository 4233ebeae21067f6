package org.loopspec.js;

/** The internal slots of a built-in or host object. */
public interface Slots extends Traceable {
    /** A copy that can be changed without changing this one. Slots that are ever edited must override it. */
    default Slots copy() {
        return this;
    }

    /** Whether these slots are an {@link Exotic} whose hooks apply. */
    default boolean isExotic() {
        return false;
    }
}
