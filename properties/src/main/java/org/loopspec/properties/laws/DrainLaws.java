package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.laws.Hosts.NODE_SINCE_20;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.TICK;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.loop.node.NodeLane;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Listing;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Line;
import org.loopspec.properties.runs.Occasion;
import org.loopspec.properties.runs.Race;

/** What Node does between two callbacks: ticks, microtasks and reports of rejections. */
final class DrainLaws {
    static final Law DRAIN_BEFORE_NEXT_MACROTASK = Law.named(
                    "drain-before-next-macrotask",
                    NODE_SINCE_20,
                    "All ticks and microtasks run before the next timer, immediate, I/O or close callback, as long as"
                            + " no callback has thrown.")
            .firstWins("a tick or microtask and a macrotask wait together", DrainLaws::againstMacrotasks);

    static final Law DRAIN_BETWEEN_PHASES = Law.named(
                    "drain-between-phases",
                    NODE,
                    "All ticks and microtasks run before a callback of another phase, as long as no callback has"
                            + " thrown. It is all that Node 10 promises.")
            .firstWins(
                    "a tick or microtask waits with a callback of another phase",
                    run -> againstMacrotasks(run)
                            .filter(race -> race.first()
                                    .task()
                                    .filter(task -> task.lane() != race.second().lane())
                                    .isPresent()));

    static final Law TICK_BEFORE_PROMISE = Law.named(
                    "tick-before-promise",
                    NODE,
                    "When one piece of code calls both `process.nextTick` and `then` on a settled promise, in either"
                            + " order, the tick runs first, unless that code is itself a microtask, an ES module or an"
                            + " `exit` listener.")
            .whenever(
                    "a script or a macrotask does both",
                    run -> run.linesFrom(PROMISE)
                            .filter(line -> line.call()
                                    .origin()
                                    .filter(maker -> !maker.isMicrotask() && !isExiting(run, line))
                                    .isPresent())
                            .filter(line -> siblings(run, line, TICK).findAny().isPresent()))
            .require(
                    (run, line) -> siblings(run, line, TICK).allMatch(tick -> run.hasPrinted(tick, line.time())),
                    "%s is printed before a tick that was queued with it");

    static final Law MODULE_PROMISE_BEFORE_TICK = Law.named(
                    "module-promise-before-tick",
                    NODE_SINCE_20,
                    "At the top of an ES module it is the other way round: the module runs as a microtask, so its"
                            + " promise handlers run before its ticks.")
            .whenever(
                    "a module does both at its top level",
                    run -> run.linesFrom(TICK)
                            .filter(line -> run.exploration().program().kind() == Program.Kind.MODULE
                                    && line.parent().isEmpty()
                                    && siblings(run, line, PROMISE).findAny().isPresent()))
            .require(
                    (run, line) ->
                            siblings(run, line, PROMISE).allMatch(promise -> run.hasPrinted(promise, line.time())),
                    "%s is printed before a promise handler of the module");

    static final Law TICKS_KEEP_ORDER = Law.named("ticks-keep-order", NODE, "Ticks run in the order of queueing.")
            .firstWins("two ticks wait together", run -> run.racesAmong(Job::isTick));

    static final Law NESTED_TICKS_GO_FIRST = Law.named(
                    "nested-ticks-go-first",
                    NODE,
                    "A tick that a tick queues runs before the microtasks that were already waiting.")
            .firstWins(
                    "a tick queues a tick while a microtask waits",
                    run -> run.races(
                                    job -> job.isTick()
                                            && job.origin().filter(Job::isTick).isPresent(),
                                    Job::isMicrotask)
                            .filter(race -> !isExiting(run, race)));

    static final Law REJECTIONS_WAIT_FOR_THE_DRAIN = Law.named(
                    "rejections-wait-for-the-drain",
                    NODE,
                    "A rejection is reported as unhandled only after all ticks and microtasks have had their chance to"
                            + " handle it, and before the next macrotask of another phase if nothing has thrown.")
            .firstWins(
                    "a rejection waits with a tick, a microtask or a macrotask",
                    run -> Stream.concat(
                            run.races(DrainLaws::isDrained, DrainLaws::isReport)
                                    .filter(race -> race.first()
                                            .origin()
                                            .filter(DrainLaws::isReport)
                                            .isEmpty()),
                            run.races(DrainLaws::isReport, Job::isMacrotask)
                                    .filter(race -> run.isCalmUntil(race.time())
                                            && race.first()
                                                    .task()
                                                    .filter(task -> task.lane()
                                                            == race.second().lane())
                                                    .isEmpty())));

    static final List<Law> ALL_LAWS = List.of(
            DRAIN_BEFORE_NEXT_MACROTASK,
            DRAIN_BETWEEN_PHASES,
            TICK_BEFORE_PROMISE,
            MODULE_PROMISE_BEFORE_TICK,
            TICKS_KEEP_ORDER,
            NESTED_TICKS_GO_FIRST,
            REJECTIONS_WAIT_FOR_THE_DRAIN);

    private DrainLaws() {}

    private static boolean isDrained(Job job) {
        return job.isTick() || job.isMicrotask();
    }

    private static boolean isReport(Job job) {
        return job.isIn(NodeLane.REJECTIONS);
    }

    private static Stream<Race> againstMacrotasks(History run) {
        return run.races(DrainLaws::isDrained, Job::isMacrotask).filter(race -> run.isCalmUntil(race.time()));
    }

    private static boolean isExiting(History run, Occasion occasion) {
        return run.callBefore(occasion.time(), job -> job.emits("exit")).isPresent();
    }

    /** The statements beside this line's own that are sure to have run. */
    private static Stream<Listing.Entry> siblings(History run, Line line, Construct construct) {
        return run.listing().reached(line.parent(), construct);
    }
}
