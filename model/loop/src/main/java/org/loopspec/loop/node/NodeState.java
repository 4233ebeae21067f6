package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.control.Option;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Lane;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Clock;

/** The state of a Node process: the event loop of each of its threads, and their one clock. */
public record NodeState(Agents<NodeAgent> agents, Clock clock, Option<Ending> ending) implements LoopState {

    /** The state in which a process starts, with a CommonJS script or an ES module as its entry. */
    public static NodeState start(boolean module, Clock clock) {
        NodeAgent main = NodeAgent.at(List.of(module ? Point.MODULE_ENTRY : Point.SCRIPT_ENTRY, Point.LOOP_START));
        return new NodeState(Agents.only(main), clock, Option.none());
    }

    /** The thread that is moving. */
    public NodeAgent agent() {
        return agents.moving();
    }

    @Override
    public List<Callback> stack() {
        return agent().stack();
    }

    @Override
    public NodeState withClock(Clock other) {
        return new NodeState(agents, other, ending);
    }

    @Override
    public String phase() {
        return agent().control().iterator().flatMap(Point::phase).headOption().getOrElse("exit");
    }

    @Override
    public List<Lane.Content> lanes() {
        return agents.all()
                .toList()
                .flatMap(agent -> agent._2
                        .lanes(agent._1)
                        .filter(lane ->
                                agent._1 == Agents.MAIN || lane.callbacks().nonEmpty()));
    }

    @Override
    public boolean isDraining() {
        return agent().control().head().isInDrain();
    }

    @Override
    public boolean isBetweenTasks() {
        return false;
    }

    @Override
    public long[] oldestWaiting() {
        return new long[] {
            agent().timers().active().oldest(), agent().requests().inFlight().oldest()
        };
    }

    @Override
    public void describe(Sink sink) {
        agents.describe(sink, true, agent -> agent.describe(sink));
    }
}
