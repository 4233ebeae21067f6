package org.loopspec.loop;

/** What is known about a {@link Choice} that lets a search try fewer of its options. It is no part of the semantics. */
public sealed interface Shortcut {
    Shortcut NONE = new None();

    /** Nothing. */
    record None() implements Shortcut {}

    /**
     * After this option, every outcome of the others is still possible.
     *
     * @param presumes whether that holds only until {@link Environment#presumptionFails}
     */
    record Covering(int option, boolean presumes) implements Shortcut {}

    /** The options are all the work that there is, and each will have its turn whichever is first. */
    record OrderOnly() implements Shortcut {}
}
