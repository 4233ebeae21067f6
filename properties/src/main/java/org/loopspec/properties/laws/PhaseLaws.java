package org.loopspec.properties.laws;

import static org.loopspec.loop.node.NodeLane.CHECK;
import static org.loopspec.loop.node.NodeLane.CLOSE;
import static org.loopspec.loop.node.NodeLane.PENDING;
import static org.loopspec.loop.node.NodeLane.POLL;
import static org.loopspec.loop.node.NodeLane.PROCESS;
import static org.loopspec.loop.node.NodeLane.TIMERS;
import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.laws.Hosts.NODE_SINCE_20;
import static org.loopspec.properties.laws.Hosts.NODE_SINCE_22;

import java.util.List;
import org.loopspec.loop.Lane;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Race;

/** The turn of Node's loop, as far as a program can see it. */
final class PhaseLaws {
    /** The pending phase is left out, as it comes both before and after poll. */
    private static final List<Lane> TURN = List.of(TIMERS, POLL, CHECK, CLOSE);

    static final Law PHASES_COME_IN_ORDER = Law.named(
                    "phases-come-in-order",
                    NODE,
                    "Phases come in the order timers, poll, check, close. Between one macrotask and the next, the loop"
                            + " passes over no phase in which an immediate or a close callback waits.")
            .firstWins(
                    "an immediate or close callback waits in a phase between two others",
                    run -> run.races(job -> job.isIn(CHECK, CLOSE), job -> TURN.contains(job.lane()))
                            .filter(race -> liesBetween(run, race)));

    static final Law IMMEDIATES_KEEP_ORDER = Law.named(
                    "immediates-keep-order", NODE, "Immediates run in the order of queueing, referenced or not.")
            .firstWins("two immediates wait together", run -> run.racesAmong(Job::isImmediate));

    static final Law IMMEDIATE_BEATS_TIMER_IN_IO = Law.named(
                    "immediate-beats-timer-in-io",
                    NODE,
                    "An immediate that is set in an I/O callback runs before any timer, even an overdue one.")
            .firstWins(
                    "I/O sets an immediate while a timer waits",
                    run -> run.races(job -> job.isImmediate() && comesFrom(job, POLL), Job::isTimer));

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
            .firstWins(
                    "an immediate sets another and closes a handle",
                    run -> run.races(job -> job.isIn(CLOSE) && comesFrom(job, CHECK), Job::isImmediate)
                            .filter(race -> race.sharesTask() && run.isCalmUntil(race.time())));

    static final Law NESTED_IO_WAITS_A_TURN = Law.named(
                    "nested-io-waits-a-turn",
                    NODE,
                    "A file operation that is started in an I/O callback finishes in a later turn, so an immediate that"
                            + " is set beside it runs first.")
            .firstWins(
                    "I/O starts more I/O and sets an immediate",
                    run -> run.races(job -> job.isImmediate() && comesFrom(job, POLL), Job::isFileTrip)
                            .filter(Race::sharesTask));

    static final Law PENDING_BEFORE_IMMEDIATES = Law.named(
                    "pending-before-immediates",
                    NODE_SINCE_20,
                    "A callback that libuv puts off during poll, such as that of `socket.end`, runs before that turn's"
                            + " immediates.")
            .firstWins(
                    "a socket is ended during poll while an immediate waits",
                    run -> run.races(job -> job.isIn(PENDING) && comesFrom(job, POLL), Job::isImmediate));

    static final Law HANDLES_CLOSE_IN_REVERSE = Law.named(
                    "handles-close-in-reverse", NODE, "Handles that are closed together report it last first.")
            .firstWins(
                    "one callback closes two handles",
                    run -> run.races(Job::isClose, Job::isClose)
                            .filter(race -> race.sharesOrigin() && !race.isInQueueOrder()));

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

    /** Whether the first job's phase comes after that of the latest macrotask, and before the second job's. */
    private static boolean liesBetween(History run, Race race) {
        int decided = Math.min(race.time(), race.first().leftQueueAt());
        return run.callBefore(
                        decided, job -> job.isMacrotask() || (job.isIn(PROCESS) && !job.emits("uncaught exception")))
                .filter(last -> TURN.contains(last.lane()))
                .filter(last -> 0 < phasesFrom(last, race.first())
                        && phasesFrom(last, race.first()) < phasesFrom(last, race.second()))
                .isPresent();
    }

    private static int phasesFrom(Job from, Job to) {
        return Math.floorMod(TURN.indexOf(to.lane()) - TURN.indexOf(from.lane()), TURN.size());
    }
}
