package org.loopspec.loop.node;

import static org.loopspec.loop.node.BrokenNode.node;
import static org.loopspec.properties.faults.Fault.after;
import static org.loopspec.properties.faults.Fault.always;
import static org.loopspec.properties.faults.Fault.before;
import static org.loopspec.properties.faults.Fault.instead;
import static org.loopspec.properties.faults.Fault.onlyIf;
import static org.loopspec.properties.faults.Fault.rotated;
import static org.loopspec.properties.programs.Construct.CLEAR_IMMEDIATE;
import static org.loopspec.properties.programs.Construct.CLOSE;
import static org.loopspec.properties.programs.Construct.ENDLESS_IMMEDIATES;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.STAT;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;
import static org.loopspec.properties.programs.Families.PHASES;
import static org.loopspec.properties.programs.Families.QUIZZES;

import io.vavr.control.Option;
import java.util.List;
import org.loopspec.loop.Awaited;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.RuleSet;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.properties.faults.Fault;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Model;

/** Broken rules for Node's timers, its phases and its liveness. */
public final class LoopFaults {
    private static final Model CHECK_RUNS_DRY = node(after("check-done", s -> {
        if (!s.immediates.queue().isEmpty()) {
            s.visit(Point.CHECK_BATCH);
        }
    }));

    private static final Model LEAKED_HANDLE = node(after("script-entry", s -> s.operations.hold(1)));

    public static final List<Fault> FAULTS = List.of(
            Fault.of(
                    "cleared-never-runs",
                    "the check phase runs a copy of its batch",
                    node(LoopFaults::withCopiedBatch),
                    Programs.of(IMMEDIATE, CLEAR_IMMEDIATE)),
            Fault.of("no-timer-is-early", "a due list runs all its timers", node(always("timer-chosen")), QUIZZES),
            Fault.of(
                    "equal-timers-keep-order",
                    "a list starts with its second timer",
                    node(after("timer-list", LoopFaults::rotateList)),
                    QUIZZES),
            Fault.of(
                    "earlier-and-shorter-first",
                    "of the due lists, the longest goes first",
                    node(after("timer-list", LoopFaults::preferLongest)),
                    QUIZZES),
            Fault.of(
                    "phases-come-in-order",
                    "the close phase comes before the check phase",
                    node(after("poll-done", s -> s.visit(Point.CLOSE_PHASE))),
                    PHASES),
            Fault.of(
                    "immediates-keep-order",
                    "a batch starts with its second immediate",
                    node(before(
                            "check-phase",
                            s -> s.immediates = new Immediates(
                                    rotated(s.immediates.queue()), s.immediates.batch(), s.immediates.referenced()))),
                    QUIZZES),
            Fault.of(
                    "immediate-beats-timer-in-io",
                    "timers run straight after poll",
                    node(after("poll-done", s -> s.visit(Point.TIMERS_PHASE))),
                    PHASES),
            Fault.of(
                    "immediate-beats-timer-in-timer",
                    "the timers phase repeats, as in Node 20",
                    Fault.node(24, NodeLoop.of(20)),
                    Programs.of(TIMEOUT, TIMEOUT, IMMEDIATE, PROMISE)
                            .withDelays(0)
                            .ofSize(7)),
            Fault.of(
                    "nested-immediate-waits-a-turn",
                    "the check phase runs until no immediate is left",
                    CHECK_RUNS_DRY,
                    PHASES),
            Fault.of(
                    "immediates-cannot-starve",
                    "the check phase runs until no immediate is left",
                    CHECK_RUNS_DRY,
                    Programs.of(CLOSE, ENDLESS_IMMEDIATES)),
            Fault.of(
                    "nested-io-waits-a-turn",
                    "poll sees requests that began during it",
                    node(before("pool-reports", s -> s.requests = s.requests.seeingAll())),
                    PHASES),
            Fault.of(
                    "pending-before-immediates",
                    "no pending phase follows poll, as in Node 10",
                    node(instead("pending-after-poll", s -> s.go())),
                    Families.SOCKETS),
            Fault.of(
                    "handles-close-in-reverse",
                    "closing handles wait in a queue",
                    node(before("close-phase", s -> s.closing = s.closing.reverse())),
                    PHASES),
            Fault.of(
                    "loop-lasts-while-referenced",
                    "the loop stops after one turn",
                    node(onlyIf("next-turn", s -> false)),
                    QUIZZES),
            Fault.of("loop-ends-when-unreferenced", "a handle leaks", LEAKED_HANDLE, Families.REFERENCES),
            Fault.of(
                    "timeout-races-immediate",
                    "the loop starts after its timers phase",
                    node(after("loop-start", s -> s.go())),
                    QUIZZES),
            Fault.of(
                    "files-finish-in-any-order",
                    "the thread pool has one thread",
                    node(instead("poll-waits", s -> {
                        Callback oldest = s.requests.inFlight().head().callback();
                        s.requests = s.requests.remove(oldest);
                        s.go();
                        s.callAndDrain(NodeLane.POLL, oldest);
                    })),
                    Programs.of(STAT, TICK)),
            Fault.of("finite-programs-end", "a handle leaks", LEAKED_HANDLE, QUIZZES),
            Fault.of(
                    "more-lag-keeps-outcomes",
                    "with no bound on lag, timers give way to immediates",
                    node(onlyIf(
                            "timers-due",
                            s -> s.time.clock().mindsLag()
                                    || s.immediates.queue().isEmpty())),
                    QUIZZES));

    private LoopFaults() {}

    private static RuleSet<NodeDraft> withCopiedBatch(RuleSet<NodeDraft> rules) {
        RuleSet<NodeDraft> copying = Fault.<NodeDraft>after(
                        "check-phase", s -> s.batch = s.immediates.queue().callbacks())
                .apply(rules);
        return copying.changing(
                copying.named("immediate"),
                rule -> rule.when(s -> s.batch.nonEmpty()).doing(s -> {
                    Callback next = s.batch.head();
                    s.batch = s.batch.tail();
                    s.immediates = s.immediates.queue().contains(next) ? s.immediates.remove(next) : s.immediates;
                    s.call(NodeLane.CHECK, next);
                    s.visit(Point.IMMEDIATE_RETURNED);
                }));
    }

    private static void rotateList(NodeDraft s) {
        CallbackQueue.Entry<Moment> head =
                s.timers.currentList().get().members().head();
        s.timers = s.timers.linked(head.callback(), head.value(), head.value());
    }

    private static void preferLongest(NodeDraft s) {
        Reading now = s.timers.pass().get().now();
        Agenda.Entry<Long> longest = s.timers.lists().last()._2.expiry();
        if (s.time.hasCome(longest.due(), now, Awaited.NextPass::new)) {
            TimerPass pass = new TimerPass(now, true, Option.some(longest), false, Option.none(), Option.none());
            s.timers = s.timers.withPass(Option.some(pass));
        }
    }
}
