package org.loopspec.loop.browser;

import static org.loopspec.properties.faults.Fault.after;
import static org.loopspec.properties.faults.Fault.before;
import static org.loopspec.properties.faults.Fault.onlyIf;
import static org.loopspec.properties.faults.Fault.rotated;
import static org.loopspec.properties.programs.Families.FRAMES;
import static org.loopspec.properties.programs.Families.TASKS;

import io.vavr.collection.TreeSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.loopspec.Host;
import org.loopspec.loop.RuleSet;
import org.loopspec.properties.faults.Fault;
import org.loopspec.properties.runs.Model;

/** Broken rules for a browser's tasks and frames. */
public final class BrowserFaults {
    private static final Comparator<QueuedTask> OLDEST_FIRST = Comparator.comparingLong(QueuedTask::serial);

    private static final Model ONE_CHECKPOINT_PER_TASK =
            browser(onlyIf("checkpoint", s -> s.agent.control.get(1) == Point.TASK_END));

    public static final List<Fault> FAULTS = List.of(
            Fault.of(
                    "checkpoint-after-every-callback",
                    "microtasks run only at the end of a task",
                    ONE_CHECKPOINT_PER_TASK,
                    FRAMES),
            Fault.of(
                    "paint-waits-for-script",
                    "microtasks run only at the end of a task",
                    ONE_CHECKPOINT_PER_TASK,
                    FRAMES),
            Fault.of("messages-keep-order", "task queues are stacks", tasksIn(OLDEST_FIRST.reversed()), TASKS),
            Fault.of("priority-beats-age", "priorities are ignored", tasksIn(OLDEST_FIRST), TASKS),
            Fault.of(
                    "browser-timers-keep-order",
                    "of equal timers, the newest goes first",
                    browser(after(
                            "run-callback",
                            s -> s.agent.timers = new Timers(
                                    s.agent.timers.byCallback(),
                                    s.agent
                                            .timers
                                            .byKind()
                                            .mapValues(peers -> TreeSet.ofAll(
                                                    Comparator.comparing(Timers.Timer::task, OLDEST_FIRST.reversed()),
                                                    peers)),
                                    s.agent.timers.inOrderOfStart()))),
                    TASKS),
            Fault.of(
                    "ports-keep-order",
                    "the port that was posted to last goes first",
                    browser(after(
                            "run-callback",
                            s -> s.ports = new Ports(s.ports
                                    .inboxes()
                                    .mapValues(inbox -> new Ports.Inbox(
                                            inbox.port(),
                                            inbox.messages(),
                                            inbox.turns().map(turn -> -Math.abs(turn))))))),
                    TASKS),
            Fault.of(
                    "idle-callbacks-keep-order",
                    "an idle period starts with its second callback",
                    browser(before(
                            "idle-period",
                            s -> s.agent.idle =
                                    new IdleCallbacks(rotated(s.agent.idle.requests()), s.agent.idle.period()))),
                    TASKS),
            Fault.of(
                    "idle-waits-for-messages",
                    "an idle callback is runnable at once",
                    browser(after(
                            "run-callback",
                            s -> s.agent.idle = new IdleCallbacks(
                                    s.agent.idle.requests(),
                                    s.agent.idle.requests().mark()))),
                    TASKS),
            Fault.of(
                    "frame-callbacks-keep-order",
                    "a frame starts with its second callback",
                    browser(before("frame-snapshot", s -> {
                        int realm = s.agent.frames.requests().head()._1;
                        s.agent.frames = s.agent.frames.request(
                                realm,
                                s.agent.frames.requests().head()._2.head().callback());
                    })),
                    FRAMES),
            Fault.of("a-frame-is-one-task", "a frame runs one callback only", snapshotUpTo(0), FRAMES),
            Fault.of(
                    "nested-request-waits-a-frame",
                    "a frame runs callbacks until none is left",
                    snapshotUpTo(Long.MAX_VALUE),
                    FRAMES),
            Fault.of(
                    "frame-callbacks-precede-paint",
                    "a frame paints first",
                    model(BrowserLoop.real().withFrameCallbacksAfterPaint()),
                    FRAMES));

    private BrowserFaults() {}

    private static Model tasksIn(Comparator<QueuedTask> order) {
        return browser(after(
                "run-callback",
                s -> s.agent.tasks =
                        new TaskQueues(s.agent.tasks.queues().mapValues(queue -> TreeSet.ofAll(order, queue)))));
    }

    private static Model snapshotUpTo(long mark) {
        return browser(after(
                "frame-callback",
                s -> s.agent.frames = s.agent.frames.at(
                        new Frames.Snapshot(s.agent.frames.snapshot().realm(), mark))));
    }

    private static Model browser(UnaryOperator<RuleSet<BrowserDraft>> change) {
        return model(new BrowserLoop(BrowserLoop.real().deviations(), change.apply(BrowserLoop.RULES)));
    }

    private static Model model(BrowserLoop loop) {
        return Model.of(Host.BROWSER, loop);
    }
}
