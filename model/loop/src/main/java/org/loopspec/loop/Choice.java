package org.loopspec.loop;

/**
 * A point at which the host may go on in more than one way. The options are numbered from 0. A choice says only what
 * they are: which is usual, which a search may skip, and how to word them are for others to say.
 */
public sealed interface Choice permits ClockChoice, LoopChoice, BindingChoice {
    /** The lower-case word that names this kind of choice in schedules and in the semantics document. */
    String kind();

    /** The number of options. Unless a choice says otherwise, they are no (0) and yes (1). */
    default int size() {
        return 2;
    }

    default boolean isClock() {
        return this instanceof ClockChoice;
    }
}
