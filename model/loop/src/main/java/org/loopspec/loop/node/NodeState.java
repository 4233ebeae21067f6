package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Arrays;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Backlog;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Lane;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Clock;

/** The state of a Node process: the event loop of each of its threads, and their one clock. */
public record NodeState(
        Agents<NodeAgent> agents,

        @Untraced("the clock describes itself, once the live readings are known")
        Clock clock,

        @Untraced("a state that has ended has no future") Option<Ending> ending)
        implements LoopState {

    /** The state in which a process starts, with a CommonJS script or an ES module as its entry. */
    public static NodeState start(boolean module, Clock clock) {
        NodeAgent main = NodeAgent.at(
                List.of(module ? Point.MODULE_ENTRY : Point.SCRIPT_ENTRY, Point.LOOP_START),
                List.empty(),
                Standby.NONE);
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
    public Option<Backlog> backlog() {
        return stack().isEmpty() && NodeBacklog.restsAt(agent().control().head())
                ? Option.some(new NodeBacklog(this))
                : Option.none();
    }

    @Override
    public boolean isBetweenTasks() {
        return false;
    }

    /** Each thread has its own kinds of work, as long as there is room. Beyond that, threads share them. */
    @Override
    public long[] oldestWaiting() {
        if (agents.others().isEmpty()) {
            return Arrays.copyOf(agent().oldestWaiting(), 2);
        }
        long[] oldest = new long[KINDS_OF_WORK];
        Arrays.fill(oldest, -1);
        int kind = 0;
        for (NodeAgent thread : agents.all().values()) {
            for (long serial : thread.oldestWaiting()) {
                oldest[kind++ % KINDS_OF_WORK] += serial + 1;
            }
        }
        return oldest;
    }

    @Override
    public void describe(Sink sink) {
        agents.describe(
                sink,
                agent().control().head() != Point.NEXT_THREAD || stack().nonEmpty(),
                agent -> agent.describe(sink));
    }
}
