package org.loopspec.properties.myths;

import static org.loopspec.Host.NODE20;
import static org.loopspec.Host.NODE24;
import static org.loopspec.properties.myths.Myth.claim;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.LOG;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.REFRESH;
import static org.loopspec.properties.programs.Construct.STOPWATCH;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Race;

/** Folklore about Node's timers. */
final class TimerMyths {
    private static final String BOTH = "both wait together";

    static final List<Myth> MYTHS = List.of(
            Myth.of(
                    claim("timeout-before-immediate", "`setTimeout(f, 0)` runs before `setImmediate`.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isZeroTimer, Job::isImmediate)
                                            .filter(race -> race.sharesOrigin() && race.isInQueueOrder())),
                    NODE24,
                    Families.QUIZZES,
                    "timeout-races-immediate",
                    "A delay of 0 means 1 ms. If the loop starts within that millisecond, the timer is not yet due, and"
                            + " the check phase comes first."),
            Myth.of(
                    claim("immediate-before-timeout", "`setImmediate` runs before `setTimeout(f, 0)`.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isImmediate, Job::isTimer)
                                            .filter(race -> race.sharesOrigin() && race.isInQueueOrder())),
                    NODE24,
                    Families.QUIZZES,
                    "immediate-beats-timer-in-io",
                    "The loop starts with the timers phase. If a millisecond has passed by then, the timer is due and"
                            + " goes first."),
            Myth.of(
                    claim("immediate-first-inside-timer", "Inside a timer, an immediate always beats a new zero timer.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isImmediate, Job::isTimer)
                                            .filter(race -> race.sharesTask()
                                                    && race.first()
                                                            .task()
                                                            .filter(Job::isTimer)
                                                            .isPresent())),
                    NODE20,
                    Programs.of(TIMEOUT, TIMEOUT, IMMEDIATE, PROMISE)
                            .withDelays(0)
                            .ofSize(7),
                    "immediate-beats-timer-in-timer",
                    "Before version 1.48, libuv stays in the timers phase while anything is due by its cached time, and"
                            + " every `setTimeout` brings that time up to date."),
            Myth.of(
                    claim("shorter-delay-first", "Of two timers that are set together, the shorter fires first.")
                            .firstWins(BOTH, run -> byDelay(run).filter(Race::sharesOrigin)),
                    NODE24,
                    Programs.of(TIMEOUT, LOG).withDelays(1, 5),
                    "earlier-and-shorter-first",
                    "Each timer counts from a fresh reading of the clock, not from the loop's cached time. If the code"
                            + " between the two calls takes as long as their difference, the longer timer is due first."),
            Myth.of(
                    claim("deadline-order", "Timers fire in the order of their deadlines.")
                            .firstWins(BOTH, run -> byDelay(run).filter(Race::isInQueueOrder)),
                    NODE24,
                    Programs.of(TIMEOUT).withDelays(1, 2),
                    "earlier-and-shorter-first",
                    "Node keeps one list for each delay, and empties a due list before it looks at the next. A timer"
                            + " that was set later and for longer can ride along with the head of its list."),
            Myth.of(
                    claim("equal-timers-share-a-turn", "Timers that are set together with one delay fire together.")
                            .whenever(
                                    BOTH,
                                    run -> run.racesAmong(Job::isZeroTimer)
                                            .filter(Race::sharesOrigin)
                                            .flatMap(race -> run
                                                    .callAfter(race.first().time(), Job::isImmediate)
                                                    .filter(job -> job.time() < race.time())
                                                    .stream()))
                            .require((run, job) -> false, "%s comes between two equal timers"),
                    NODE24,
                    Families.QUIZZES,
                    "equal-timers-keep-order",
                    "The clock can tick between the two calls. The second timer is then due a millisecond later, and"
                            + " the loop may turn in between."),
            Myth.of(
                    claim("never-early-by-date-now", "When a timer fires, `Date.now()` has advanced by its delay.")
                            .whenever("a timer is timed", History::lines)
                            .require((run, line) -> !line.text().endsWith("early"), "the timer prints %s"),
                    NODE24,
                    Programs.of(STOPWATCH, TICK).withDelays(5),
                    "no-timer-is-early",
                    "Timers go by the loop's clock and `Date.now()` by the wall clock. Both count whole milliseconds,"
                            + " but they tick at different moments, so a timer can seem 1 ms early."),
            Myth.of(
                    claim("refresh-always-postpones", "After `timer.refresh()`, the timer waits its whole delay again.")
                            .whenever("a timer fires", run -> run.calls(Job::isTimer))
                            .require(History::isDueWhenCalled, "%s is called straight after its refresh"),
                    NODE24,
                    Programs.of(TIMEOUT, TIMEOUT, TICK, REFRESH).withDelays(5).ofSize(6),
                    "no-timer-is-early",
                    "Node picks the next due timer first, and then drains the ticks of the last one. A refresh from one"
                            + " of those ticks comes too late, and is lost."));

    private TimerMyths() {}

    /** Races between timers of different delays, with the shorter first. */
    static Stream<Race> byDelay(History run) {
        return run.races(Job::isTimer, Job::isTimer)
                .filter(race ->
                        race.first().timer().delay() < race.second().timer().delay());
    }
}
