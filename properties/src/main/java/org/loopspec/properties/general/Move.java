package org.loopspec.properties.general;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Callback;
import org.loopspec.loop.LoopState;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Ledger;
import org.loopspec.properties.programs.Construct;

/**
 * One edge of the search: an operation of the running callback, its return, or some steps of the loop.
 *
 * @param construct the JavaScript that does the same, if a callback did anything
 * @param delay its delay, if it has one
 * @param made the callback that it queued, if any
 */
record Move(
        @Nullable Construct construct, int delay, @Nullable Callback made, List<Act> acts, Position to) {
    /** The state of a loop, and the ledger's own account of it. */
    record Position(LoopState loop, Ledger ledger) {}
}
