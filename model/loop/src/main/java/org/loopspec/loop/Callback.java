package org.loopspec.loop;

/**
 * A piece of the program that the loop can queue and call but cannot look into. Equal callbacks are the same
 * scheduling: that is how a timer is found again to be cleared.
 */
public interface Callback {
    Label label();
}
