package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The internal slots of a built-in or host object. */
public interface Slots extends Traceable {
    /** A copy that can be changed without changing this one. Slots that are ever edited must override it. */
    default Slots copy() {
        return this;
    }

    /** Traces all but the order of its entries, if it has any and can. */
    default void traceInAnyOrder(Tracer tracer) {
        tracer.item(this);
    }

    /** These slots, if they are a function's. */
    default @Nullable Callable asCallable() {
        return null;
    }

    /** Whether these slots are an {@link Exotic} whose hooks apply. */
    default boolean isExotic() {
        return false;
    }
}
