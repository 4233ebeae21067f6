package org.loopspec.loop.node;

/** A way in which one version of Node schedules differently from Node 24. */
public enum Variation {
    /** libuv before 1.45: a turn begins with the timers phase, so the liveness test follows the close phase. */
    TIMERS_BEGIN_THE_TURN,
    /** libuv before 1.48: the timers phase goes on while anything is due by the loop's cached time. */
    TIMERS_PHASE_REPEATS,
    /** libuv before 1.44.2: callbacks that become pending during poll wait for the next turn. */
    NO_PENDING_AFTER_POLL,
    /** Node 10: each timer list, and each unreferenced timer, is a libuv timer of its own. */
    HANDLE_PER_TIMER_LIST,
    /** Node 10: a delay is not rounded down, so 1.5 ms has a list of its own, and waits for 2 ms. */
    DELAYS_KEEP_FRACTIONS,
    /** Node 10: nothing drains between the timers of a list or the immediates of a batch. */
    NO_DRAIN_WITHIN_A_BATCH,
    /** Node 10: a handled throw stops an interval, and no drain or further batch makes up for it. */
    THROW_ENDS_THE_CALLBACK,
    /** Node 10: a rejection that is handled while its batch is being reported is left out. */
    HANDLED_REJECTION_LEAVES_BATCH,
    /** Node 20: an ES module entry is read through the thread pool, so it runs in the poll phase. */
    MODULE_ENTRY_IN_POLL,
    /** Node 26: the check phase may or may not begin with a drain. Observed; the cause was not found in the source. */
    CHECK_DRAIN_IS_OPTIONAL
}
