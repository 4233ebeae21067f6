package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.ALL;
import static org.loopspec.properties.programs.Construct.ASYNC;
import static org.loopspec.properties.programs.Construct.AWAIT;
import static org.loopspec.properties.programs.Construct.CATCH;
import static org.loopspec.properties.programs.Construct.EXECUTOR;
import static org.loopspec.properties.programs.Construct.FINALLY;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.SETTLE_TWICE;
import static org.loopspec.properties.programs.Construct.TOP_LEVEL_AWAIT;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Line;

/** Promises and the microtask queue, which are the same on every host. */
final class PromiseLaws {
    static final Law MICROTASKS_KEEP_ORDER = Law.named(
                    "microtasks-keep-order",
                    ALL,
                    "Promise reactions, awaits and other microtasks share one queue, and run in the order of queueing.")
            .always(
                    "two microtasks wait together",
                    Invariant.firstInFirstOut(Waitlist.MICROTASK, "a microtask passes an older one"));

    static final Law CHECKPOINT_EMPTIES_THE_QUEUE = Law.named(
                    "checkpoint-empties-the-queue",
                    ALL,
                    "Once microtasks have begun to run, nothing else does until none is left, new ones included."
                            + " Only the report of a microtask's own throw comes between.")
            .always(
                    "a microtask returns while another waits",
                    Invariant.atCall((memory, call) -> memory.running() == Waitlist.MICROTASK
                                    && !memory.facts().justThrew()
                                    && (call.list() == Waitlist.MICROTASK || call.whileWaiting(Waitlist.MICROTASK)))
                            .require(
                                    (memory, call) -> call.list() == Waitlist.MICROTASK,
                                    "the checkpoint ends with microtasks left"));

    static final Law EXECUTORS_START_AT_ONCE = Law.named(
                    "executors-start-at-once", ALL, "A promise's executor runs inside the call of `new Promise`.")
            .whenever("an executor runs", run -> traceable(run, EXECUTOR))
            .require(PromiseLaws::isPrintedByItsMaker, "%s is put off");

    static final Law ASYNC_BODIES_START_AT_ONCE = Law.named(
                    "async-bodies-start-at-once",
                    ALL,
                    "An async function runs inside its caller, up to its first `await`.")
            .whenever("an async function is called", run -> traceable(run, ASYNC))
            .require(PromiseLaws::isPrintedByItsMaker, "%s is put off");

    static final Law REACTIONS_NEVER_RUN_AT_ONCE = Law.named(
                    "reactions-never-run-at-once",
                    ALL,
                    "A promise's handler, or the code after an `await`, runs as a later microtask, even if the promise"
                            + " has settled already.")
            .whenever("a settled promise gets a handler", run -> traceable(run, PROMISE, CATCH, FINALLY, AWAIT))
            .require(
                    (run, line) -> line.call().isMicrotask() && !isPrintedByItsMaker(run, line),
                    "%s is not printed by a microtask of its own");

    static final Law PROMISES_SETTLE_ONCE = Law.named(
                    "promises-settle-once", ALL, "Once a promise is resolved, rejecting it does nothing.")
            .whenever(
                    "a promise is resolved and then rejected",
                    run -> run.lines()
                            .filter(line ->
                                    line.isFrom(SETTLE_TWICE) || line.text().endsWith(" again")))
            .require((run, line) -> line.isFrom(SETTLE_TWICE), "%s shows that it settled a second time");

    static final List<Law> ALL_LAWS = List.of(
            MICROTASKS_KEEP_ORDER,
            CHECKPOINT_EMPTIES_THE_QUEUE,
            EXECUTORS_START_AT_ONCE,
            ASYNC_BODIES_START_AT_ONCE,
            REACTIONS_NEVER_RUN_AT_ONCE,
            PROMISES_SETTLE_ONCE);

    private PromiseLaws() {}

    /** The lines whose maker can be told. The parts of a module between its awaits print no name. */
    private static Stream<Line> traceable(History run, Construct... constructs) {
        return run.linesFrom(constructs)
                .filter(line -> line.parent().isPresent() || !run.listing().has(TOP_LEVEL_AWAIT));
    }

    private static boolean isPrintedByItsMaker(History run, Line line) {
        return run.runsCodeOf(line.call(), line.statement().orElseThrow());
    }
}
