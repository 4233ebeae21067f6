package org.loopspec.checker.run;

import org.loopspec.loop.Choice;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.node.NodeAgent;
import org.loopspec.loop.node.NodeState;

/**
 * The one choice that the zone search need not branch on: whether a poll phase goes on after a completion, when the next
 * poll phase follows with nothing in between and can report all that this one can.
 */
public final class Shortcut {
    private Shortcut() {}

    /** An option after which every outcome of the others is still possible, or -1. */
    public static int covering(Choice choice) {
        return choice instanceof LoopChoice.NextIo io
                        && io.poll() == LoopChoice.Poll.UNDER_WAY
                        && io.state() instanceof NodeState state
                        && !state.clock().mindsLag()
                        && state.agents().others().isEmpty()
                        && hasOnlyRequests(state.agent())
                ? io.count()
                : -1;
    }

    /** Whether requests keep the loop alive, and nothing else would run if it took one more turn. */
    private static boolean hasOnlyRequests(NodeAgent loop) {
        return loop.requests().referenced() > 0
                && loop.requests().all().prompt() == 0
                && loop.timers().expiries().isEmpty()
                && loop.immediates().queue().isEmpty()
                && loop.pending().isEmpty()
                && loop.closing().isEmpty()
                && loop.ports().all().isEmpty()
                && loop.ticks().isEmpty()
                && loop.microtasks().isEmpty()
                && loop.rejections().isEmpty();
    }
}
