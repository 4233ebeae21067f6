package org.loopspec.properties.runs;

/** Something in a run that a law can be about. Its {@code toString} names it for people. */
public interface Occasion {
    /** The time of something that did not happen. It is later than all others. */
    int NEVER = Integer.MAX_VALUE;

    /** How many events of the run came before it. */
    int time();
}
