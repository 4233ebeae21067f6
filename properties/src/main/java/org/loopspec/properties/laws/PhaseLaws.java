package org.loopspec.properties.laws;

import static org.loopspec.loop.node.NodeLane.CLOSE;
import static org.loopspec.loop.node.NodeLane.POLL;
import static org.loopspec.loop.node.NodeLane.TIMERS;
import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.laws.Hosts.NODE_SINCE_20;
import static org.loopspec.properties.laws.Hosts.NODE_SINCE_22;

import java.util.List;
import org.loopspec.loop.Lane;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Memory;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.runs.Job;

/** The turn of Node's loop, as far as a program can see it. */
final class PhaseLaws {
    private static final int PHASES = 4;

    static final Law PHASES_COME_IN_ORDER = Law.named(
                    "phases-come-in-order",
                    NODE,
                    "Phases come in the order timers, poll, check, close. Between one macrotask and the next, the loop"
                            + " passes over no phase in which an immediate or a close callback waits, as long as no callback"
                            + " has thrown.")
            .always(
                    "an immediate or close callback waits after a macrotask",
                    Invariant.atCall((memory, call) -> placeOf(memory.phase()) >= 0
                                    && placeOf(call.list()) >= 0
                                    && (call.list() == Waitlist.IMMEDIATE
                                            || call.list() == Waitlist.CLOSE
                                            || call.whileWaiting(Waitlist.IMMEDIATE)
                                            || call.whileWaiting(Waitlist.CLOSE)))
                            .require(
                                    (memory, call) -> !passesOver(memory, call, Waitlist.IMMEDIATE)
                                            && !passesOver(memory, call, Waitlist.CLOSE),
                                    "the loop passes over a phase in which a callback waits")
                            .onlyIf(Memory::isCalm));

    static final Law IMMEDIATES_KEEP_ORDER = Law.named(
                    "immediates-keep-order", NODE, "Immediates run in the order of queueing, referenced or not.")
            .always(
                    "two immediates wait together",
                    Invariant.firstInFirstOut(Waitlist.IMMEDIATE, "an immediate passes an older one"));

    static final Law IMMEDIATE_BEATS_TIMER_IN_IO = Law.named(
                    "immediate-beats-timer-in-io",
                    NODE,
                    "An immediate that is set in an I/O callback runs before any timer, even an overdue one.")
            .always(
                    "I/O sets an immediate while a timer waits",
                    Invariant.watchedBefore(
                            Waitlist.IMMEDIATE,
                            memory -> memory.task().isIo(),
                            Waitlist.TIMER,
                            "a timer is called before an immediate that I/O set"));

    static final Law IMMEDIATE_BEATS_TIMER_IN_TIMER = Law.named(
                    "immediate-beats-timer-in-timer",
                    NODE_SINCE_22,
                    "When a timer's callback, or its ticks and microtasks, set a referenced immediate and a timer, the"
                            + " immediate runs first.")
            .firstWins(
                    "a timer sets both",
                    run -> run.races(job -> job.isImmediate() && comesFrom(job, TIMERS), Job::isTimer)
                            .filter(race -> race.sharesTask() && !run.listing().has(Construct.UNREF)));

    static final Law NESTED_IMMEDIATE_WAITS_A_TURN = Law.named(
                    "nested-immediate-waits-a-turn",
                    NODE,
                    "An immediate that is set in the check phase waits for the next turn, so a handle that is closed"
                            + " beside it reports first, as long as no callback has thrown.")
            .always(
                    "an immediate sets another and closes a handle",
                    Invariant.companionsInOrder(
                                    Waitlist.IMMEDIATE::equals,
                                    Waitlist.CLOSE::equals,
                                    Waitlist.IMMEDIATE,
                                    "an immediate runs in the phase that set it")
                            .onlyIf(Memory::isCalm));

    static final Law NESTED_IO_WAITS_A_TURN = Law.named(
                    "nested-io-waits-a-turn",
                    NODE,
                    "A file operation that is started in the callback of another finishes in a later turn, so an immediate that"
                            + " is set beside it runs first. One that a socket's callback starts need not wait.")
            .always(
                    "I/O starts more I/O and sets an immediate",
                    Invariant.companionsInOrder(
                            Waitlist.FILE::equals,
                            Waitlist.IMMEDIATE::equals,
                            Waitlist.FILE,
                            "a file operation finishes in the poll phase that started it"));

    static final Law PENDING_BEFORE_IMMEDIATES = Law.named(
                    "pending-before-immediates",
                    NODE_SINCE_20,
                    "A callback that libuv puts off during poll, such as that of `socket.end`, runs before that turn's"
                            + " immediates.")
            .always(
                    "a socket is ended during poll while an immediate waits",
                    Invariant.watchedBefore(
                            Waitlist.PENDING,
                            memory -> memory.task().isIo(),
                            Waitlist.IMMEDIATE,
                            "an immediate is called before a callback that poll put off"));

    static final Law HANDLES_CLOSE_IN_REVERSE = Law.named(
                    "handles-close-in-reverse", NODE, "Handles that are closed together report it last first.")
            .always(
                    "one callback closes two handles",
                    Invariant.atCall((memory, call) -> !memory.companions(call).isEmpty())
                            .require(
                                    (memory, call) -> memory.companions(call).stream()
                                            .allMatch(other -> other.place() < call.place()),
                                    "a handle reports before one that was closed after it")
                            .watching((memory, list) -> list == Waitlist.CLOSE, Invariant.Together.IN_ONE_CALL));

    static final List<Law> ALL_LAWS = List.of(
            PHASES_COME_IN_ORDER,
            IMMEDIATES_KEEP_ORDER,
            IMMEDIATE_BEATS_TIMER_IN_IO,
            IMMEDIATE_BEATS_TIMER_IN_TIMER,
            NESTED_IMMEDIATE_WAITS_A_TURN,
            NESTED_IO_WAITS_A_TURN,
            PENDING_BEFORE_IMMEDIATES,
            HANDLES_CLOSE_IN_REVERSE);

    private PhaseLaws() {}

    private static boolean comesFrom(Job job, Lane phase) {
        return job.task().filter(task -> task.isIn(phase)).isPresent();
    }

    /** Whether a callback waits in a phase after that of the latest macrotask, and before that of this call. */
    private static boolean passesOver(Memory memory, Act.Calls call, Waitlist waiting) {
        int toWaiting = Math.floorMod(placeOf(waiting) - placeOf(memory.phase()), PHASES);
        int toCall = Math.floorMod(placeOf(call.list()) - placeOf(memory.phase()), PHASES);
        return call.whileWaiting(waiting) && 0 < toWaiting && toWaiting < toCall;
    }

    /** A phase's place in the turn, or -1. The pending phase has none, as it comes both before and after poll. */
    private static int placeOf(Waitlist list) {
        return switch (list) {
            case TIMER -> 0;
            case FILE, POLL -> 1;
            case IMMEDIATE -> 2;
            case CLOSE -> 3;
            default -> -1;
        };
    }
}
