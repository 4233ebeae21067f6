package org.loopspec.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Site;
import org.loopspec.loop.Successor;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.node.NodeProgram;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.node.SimpleProgram;
import org.loopspec.loop.time.Zone;

/** Drives Node's loop from outside its packages, with no other module. The semantics document shows this. */
class SuccessorsTest {
    private static Callback named(String name) {
        return () -> new Label("mine", name, Place.HOST);
    }

    private final NodeProgram program = new SimpleProgram(loop -> {
        loop.timers().start(named("timer"), 1, /* repeats= */ false, /* referenced= */ true, Site.host("main"));
        loop.setImmediate(named("immediate"));
        loop.nextTick(named("tick"));
    });

    private Set<List<String>> runsFrom(NodeState state) {
        List<String> running = state.stack().map(call -> call.label().name()).remove("");
        List<Successor<NodeState>> next = NodeLoop.of(24).successors(state, program);
        return next.isEmpty()
                ? HashSet.of(running)
                : next.toSet().flatMap(step -> runsFrom(step.state())).map(running::appendAll);
    }

    @Test
    void aTimerAndAnImmediateRace() {
        NodeState start = NodeState.start(/* module= */ false, Zone.start(/* lag= */ 1, /* keepsOrigin= */ false));
        assertEquals(
                HashSet.of(List.of("tick", "timer", "immediate"), List.of("tick", "immediate", "timer")),
                runsFrom(start));
    }
}
