package org.loopspec.checker.run;

import java.util.Iterator;
import org.loopspec.loop.Choice;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.node.NodeAgent;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.node.Requests;
import org.loopspec.runtime.engine.Task;

/** What is known about a {@link Choice} that lets a search try fewer of its options. It changes no outcome. */
public sealed interface Shortcut {
    Shortcut NONE = new None();

    /** A silent trip is looked for among so many of the oldest requests. */
    int WINDOW = 256;

    /** Nothing. */
    record None() implements Shortcut {}

    /**
     * After this option, every outcome of the others is still possible.
     *
     * @param presumes whether that holds only until {@link org.loopspec.runtime.engine.Driver#presumptionFails}
     */
    record Covering(int option, boolean presumes) implements Shortcut {}

    /** The options are all the work that there is, and each will have its turn whichever is first. */
    record OrderOnly() implements Shortcut {}

    /** An option after which every outcome of the others is still possible, or -1. */
    static int covering(Choice choice) {
        return of(choice) instanceof Covering covering ? covering.option() : -1;
    }

    static Shortcut of(Choice choice) {
        if (!(choice instanceof LoopChoice.NextIo io && io.state() instanceof NodeState state)
                || state.clock().mindsLag()
                || !state.agents().others().isEmpty()
                || countsTurns(state.agent())) {
            return NONE;
        }
        NodeAgent loop = state.agent();
        Requests.Census all = loop.requests().all();
        boolean onlyRequests =
                loop.requests().referenced() > 0 && loop.timers().expiries().isEmpty();
        if (onlyRequests && io.poll() == LoopChoice.Poll.UNDER_WAY) {
            // The next poll phase follows with nothing in between, and can report all that this one can.
            return new Covering(io.count(), false);
        }
        int silent = all.socketRequests() + all.socketEvents() == 0 ? firstSilent(io) : -1;
        if (silent >= 0) {
            // The trip that follows it can take as long as both would have.
            return new Covering(silent, true);
        }
        return onlyRequests && !io.orNone() && all.socketEvents() == 0 ? new OrderOnly() : NONE;
    }

    private static int firstSilent(LoopChoice.NextIo io) {
        Iterator<LoopChoice.Contender> requests = io.requests().iterator();
        for (int option = 0; option < Math.min(io.count(), WINDOW); option++) {
            if (requests.next().callback() instanceof Task task && task.action().silent()) {
                return option;
            }
        }
        return -1;
    }

    /** Whether something is waiting that would run if the loop took one more turn. */
    private static boolean countsTurns(NodeAgent loop) {
        return !loop.immediates().queue().isEmpty()
                || loop.pending().nonEmpty()
                || loop.closing().nonEmpty()
                || !loop.ports().all().isEmpty()
                || loop.requests().all().prompt() > 0
                || loop.ticks().nonEmpty()
                || loop.microtasks().nonEmpty()
                || !loop.rejections().isEmpty();
    }
}
