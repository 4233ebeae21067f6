package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.ALL;
import static org.loopspec.properties.laws.Hosts.BROWSERS;
import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.programs.Construct.UNREF;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.loopspec.Host;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Race;

/** When timers fire, and in what order. */
final class TimerLaws {
    static final Law NO_TIMER_IS_EARLY = Law.named(
                    "no-timer-is-early",
                    ALL,
                    "A timer is not called until its delay has passed on the loop's clock, unless it was refreshed"
                            + " when already due.")
            .whenever("a timer fires", run -> run.calls(job -> job.isTimer() && !wasRefreshed(run, job)))
            .require(History::isDueWhenCalled, "%s can be called before its delay has passed");

    static final Law EQUAL_TIMERS_KEEP_ORDER = Law.named(
                    "equal-timers-keep-order",
                    NODE,
                    "Timers of one delay fire in the order in which they were set, unless one is refreshed or, on"
                            + " Node 10, unreferenced.")
            .firstWins(
                    "two timers of one delay wait together",
                    run -> undisturbed(run).filter(race -> delay(race.first()) == delay(race.second())));

    static final Law EARLIER_AND_SHORTER_FIRST = Law.named(
                    "earlier-and-shorter-first",
                    Hosts.NODE_SINCE_20,
                    "A timer fires before one that was set later with a longer delay, if that is the first timer with"
                            + " its delay. Otherwise it joins a list that may be due already.")
            .firstWins(
                    "a timer waits with a later, longer one",
                    run -> undisturbed(run)
                            .filter(race ->
                                    delay(race.first()) < delay(race.second()) && opensAList(run, race.second())));

    static final Law BROWSER_TIMERS_KEEP_ORDER = Law.named(
                    "browser-timers-keep-order",
                    BROWSERS,
                    "A timeout fires before any timeout that was set later with a delay that is no shorter. Nothing"
                            + " else is promised about the order of timers.")
            .always(
                    "two timers wait together",
                    Invariant.atCall((memory, call) ->
                                    call.list() == Waitlist.TIMER && call.whileWaiting(Waitlist.TIMER))
                            .require(
                                    (memory, call) -> !call.passes().contains(Act.Passed.TIMEOUT_NO_LONGER),
                                    "a timeout passes an older one that is no longer"));

    static final List<Law> ALL_LAWS =
            List.of(NO_TIMER_IS_EARLY, EQUAL_TIMERS_KEEP_ORDER, EARLIER_AND_SHORTER_FIRST, BROWSER_TIMERS_KEEP_ORDER);

    private TimerLaws() {}

    private static long delay(Job timer) {
        return timer.timer().delay();
    }

    /** Whether this job took the place of a waiting one. */
    private static boolean wasRefreshed(History run, Job timer) {
        return run.jobs(old -> old.leftQueueAt() == timer.queuedAt()).findAny().isPresent();
    }

    private static Stream<Race> undisturbed(History run) {
        boolean leavesItsList =
                run.exploration().model().host() == Host.NODE10 && run.listing().has(UNREF);
        return leavesItsList ? Stream.empty() : run.racesAmong(job -> job.isTimer() && !wasRefreshed(run, job));
    }

    private static boolean opensAList(History run, Job timer) {
        return run.jobs(other -> other.isTimer() && delay(other) == delay(timer))
                .findFirst()
                .equals(Optional.of(timer));
    }
}
