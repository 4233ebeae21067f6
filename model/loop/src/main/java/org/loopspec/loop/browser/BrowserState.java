package org.loopspec.loop.browser;

import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.Arrays;
import org.loopspec.loop.Agents;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Lane;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.Moment;

/**
 * The state of a page's event loop, and of the loops of the workers and other agents that it started.
 *
 * @param policies what this run's browser has turned out to do
 * @param clicks how many times the user has clicked
 * @param nextSerial numbers tasks in order of queueing
 */
public record BrowserState(
        Agents<Agent> agents,
        Ports ports,
        TreeMap<BrowserPolicy, Boolean> policies,
        int clicks,

        @Untraced("only the order of serial numbers matters, and that is described")
        long nextSerial,

        @Untraced("the clock describes itself, once the live readings are known")
        Clock clock,

        @Untraced("a state that has ended has no future") Option<Ending> ending)
        implements LoopState {
    /** The number of the page's agent, which lasts for the whole run. */
    public static final int PAGE = Agents.MAIN;

    /** The state in which the parser is about to start on a page. */
    public static BrowserState start(Callback parser, Clock clock) {
        Moment now = clock.now().moment();
        AgentDraft page = new AgentDraft(PAGE, Agent.NEW);
        page.tasks = page.tasks.add(
                TaskSource.PARSER, new QueuedTask(0, 0, parser, new Readiness(List.of(now), now, 0, false)));
        return new BrowserState(Agents.only(page.result()), Ports.NONE, TreeMap.empty(), 0, 1, clock, Option.none());
    }

    Agent agent() {
        return agents.moving();
    }

    @Override
    public List<Callback> stack() {
        return agent().stack();
    }

    @Override
    public BrowserState withClock(Clock other) {
        return new BrowserState(agents, ports, policies, clicks, nextSerial, other, ending);
    }

    /** This state as if no timer of the moving agent had been set by another. */
    public BrowserState withoutNesting() {
        AgentDraft agent = new AgentDraft(agents.current(), agent());
        agent.timers = agent.timers.inOrderOfStart().foldLeft(agent.timers, (all, timer) -> all.add(timer.unnested()));
        agent.running = agent.running.map(task -> task.timer(
                0,
                task.repeat().map(tick -> new RunningTask.NextTick(tick.timer().unnested(), tick.paced()))));
        return new BrowserState(
                new Agents<>(agents.current(), agent.result(), agents.others()),
                ports,
                policies,
                clicks,
                nextSerial,
                clock,
                ending);
    }

    @Override
    public String phase() {
        return agent().running()
                .map(task -> task.source().in(agents.current()).title())
                .getOrElse("between tasks");
    }

    @Override
    public List<Lane.Content> lanes() {
        return agents.all()
                .toList()
                .flatMap(agent -> List.of(TaskSource.values())
                        .map(source -> new Lane.Content(source.in(agent._1), waitingAt(agent._1, source)))
                        .filter(lane -> agent._1 == PAGE || lane.callbacks().nonEmpty()));
    }

    private List<Callback> waitingAt(int agent, TaskSource source) {
        return source == TaskSource.PORT
                ? ports.in(agent)
                        .flatMap(Ports.Inbox::messages)
                        .sortBy(QueuedTask::serial)
                        .map(QueuedTask::callback)
                : agents.all().get(agent).get().waitingAt(source);
    }

    @Override
    public boolean isDraining() {
        return agent().control().contains(Point.MICROTASKS);
    }

    @Override
    public boolean isBetweenTasks() {
        return agent().control().isEmpty();
    }

    @Override
    public long[] oldestWaiting() {
        TaskSource[] sources = TaskSource.values();
        long[] oldest = new long[sources.length];
        Arrays.fill(oldest, -1);
        for (Tuple2<Integer, Agent> agent : agents.all()) {
            for (Candidate candidate : Candidate.all(agent._1, agent._2, ports, false)) {
                int kind = Arrays.binarySearch(sources, candidate.source());
                long serial = candidate.task().serial();
                oldest[kind] = oldest[kind] < 0 ? serial : Math.min(oldest[kind], serial);
            }
        }
        return oldest;
    }

    @Override
    public void describe(Sink sink) {
        agents.describe(sink, agent().point() != Point.SELECT, agent -> agent.describe(sink));
        ports.describe(sink);
        sink.each(policies, policy -> {
            sink.constant(policy._1);
            sink.flag(policy._2);
        });
        sink.number(clicks);
    }
}
