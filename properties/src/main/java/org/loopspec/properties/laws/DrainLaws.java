package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.laws.Hosts.NODE_SINCE_20;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.TICK;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Memory;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Listing;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Line;

/** What Node does between two callbacks: ticks, microtasks and reports of rejections. */
final class DrainLaws {
    static final Law DRAIN_BEFORE_NEXT_MACROTASK = Law.named(
                    "drain-before-next-macrotask",
                    NODE_SINCE_20,
                    "All ticks and microtasks run before the next timer, immediate, I/O or close callback, as long as"
                            + " no callback has thrown.")
            .always(
                    "a tick or microtask and a macrotask wait together",
                    Invariant.before(
                                    Waitlist::isDrained,
                                    Waitlist::isMacrotask,
                                    "a macrotask is called while a tick or a microtask still waits")
                            .onlyIf(Memory::isCalm));

    static final Law DRAIN_BETWEEN_PHASES = Law.named(
                    "drain-between-phases",
                    NODE,
                    "All ticks and microtasks run before a callback of another phase, as long as no callback has"
                            + " thrown. It is all that Node 10 promises.")
            .always(
                    "a tick or microtask waits with a callback of another phase",
                    Invariant.atCall((memory, call) -> memory.isCalm()
                                    && (call.list().isDrained()
                                            ? call.waiting().stream().anyMatch(other -> isOfAnotherPhase(memory, other))
                                            : isOfAnotherPhase(memory, call.list()) && waitsToDrain(call)))
                            .require(
                                    (memory, call) -> call.list().isDrained(),
                                    "another phase begins while a tick or a microtask still waits"));

    static final Law TICK_BEFORE_PROMISE = Law.named(
                    "tick-before-promise",
                    NODE,
                    "A tick runs before every promise handler that has yet to run, whichever was queued first, unless the tick is"
                            + " queued by a microtask, as it is at the top of an ES module.")
            .always(
                    "a script or a macrotask does both",
                    Invariant.watchedBefore(
                            Waitlist.TICK,
                            memory -> memory.running() != Waitlist.MICROTASK,
                            Waitlist.MICROTASK,
                            "a microtask is called before a tick that was waiting with it"));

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
            .always("two ticks wait together", Invariant.firstInFirstOut(Waitlist.TICK, "a tick passes an older one"));

    static final Law NESTED_TICKS_GO_FIRST = Law.named(
                    "nested-ticks-go-first",
                    NODE,
                    "A tick that a tick queues runs before the microtasks that were already waiting.")
            .always(
                    "a tick queues a tick while a microtask waits",
                    Invariant.watchedBefore(
                            Waitlist.TICK,
                            memory -> memory.running() == Waitlist.TICK,
                            Waitlist.MICROTASK,
                            "a microtask is called before a tick that a tick queued"));

    static final Law REJECTIONS_WAIT_FOR_THE_DRAIN = Law.named(
                    "rejections-wait-for-the-drain",
                    NODE,
                    "A rejection is reported as unhandled only after all ticks and microtasks have had their chance to"
                            + " handle it, and before the next macrotask of another phase if nothing has thrown.")
            .always(
                    "a rejection is reported",
                    Invariant.atCall((memory, call) -> call.list() == Waitlist.REJECTION
                                    || (call.whileWaiting(Waitlist.REJECTION)
                                            && memory.isCalm()
                                            && isOfAnotherPhase(memory, call.list())))
                            .require(
                                    (memory, call) -> call.list() == Waitlist.REJECTION
                                            && (memory.running() == Waitlist.REJECTION || !waitsToDrain(call)),
                                    "a rejection is reported too early or too late"));

    static final List<Law> ALL_LAWS = List.of(
            DRAIN_BEFORE_NEXT_MACROTASK,
            DRAIN_BETWEEN_PHASES,
            TICK_BEFORE_PROMISE,
            MODULE_PROMISE_BEFORE_TICK,
            TICKS_KEEP_ORDER,
            NESTED_TICKS_GO_FIRST,
            REJECTIONS_WAIT_FOR_THE_DRAIN);

    private DrainLaws() {}

    private static boolean waitsToDrain(Act.Calls call) {
        return call.waiting().stream().anyMatch(Waitlist::isDrained);
    }

    private static boolean isOfAnotherPhase(Memory memory, Waitlist list) {
        return list.isMacrotask() && list != memory.phase();
    }

    /** The statements beside this line's own that are sure to have run. */
    private static Stream<Listing.Entry> siblings(History run, Line line, Construct construct) {
        return run.listing().reached(line.parent(), construct);
    }
}
