package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.loopspec.loop.Agents;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.Site;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Moment;

/**
 * The choice of what happens next, among the task sources of all agents, and the lag that the choice costs. The
 * standard leaves it free. A task is late by as long as it is passed by one that became ready after it, or as long as
 * the loop sleeps while it is ready; waiting behind older tasks is no lag.
 */
final class Selection {
    private static final Site LOOP = Site.host("the event loop");

    /** The longest that an idle period lasts, and so about the longest wait for the next. */
    static final int IDLE_PERIOD = 50;

    private Selection() {}

    /** Picks a candidate and lets time pass until it starts. */
    static Option<Candidate> select(BrowserDraft s) {
        List<Candidate> candidates = s.agents().flatMap(agent -> candidates(s, agent));
        if (candidates.isEmpty()) {
            return Option.none();
        }
        Vector<Candidate> options = candidates.toVector().appendAll(impatientUser(s));
        int option = s.environment.decide(new LoopChoice.NextTask(options.map(Candidate::contender)));
        Candidate chosen = options.get(option);
        if (option < candidates.size()) {
            start(s.time, chosen, candidates.removeAt(option));
        } else {
            interrupt(s.time, candidates);
        }
        if (options.size() > 1 && !s.time.clock().mindsLag() && !s.hasHorizon()) {
            s.agents().forEach(agent -> settle(s.time, agent));
        }
        return Option.some(chosen);
    }

    /** The user's next click, if it need not wait for the page.  */
    private static Option<Candidate> impatientUser(BrowserDraft s) {
        if (s.agents().head().outbox.nonEmpty() || !s.program.mayInterrupt(s.clicks, s.operations)) {
            return Option.none();
        }
        Moment now = s.time.now().moment();
        Readiness due = Readiness.after(now, now, Long.MAX_VALUE);
        return s.program
                .click(s.clicks)
                .map(click ->
                        new Candidate(Agents.MAIN, TaskSource.USER_INTERACTION, new QueuedTask(0, 0, click, due), 0));
    }

    /** A user is never late and may pass any task, but the loop does not sleep through other work to wait for one. */
    private static void interrupt(Time time, List<Candidate> others) {
        Moment asleep = time.wake(time.now().micros(), List::empty, LOOP).moment();
        Moment now = time.now().moment();
        if (time.clock().mindsLag() && time.holds(asleep.before(now), ClockChoice.UserActsLater::new)) {
            others.forEach(late -> countWait(time, late, now));
        }
    }

    /** When the next task is expected. */
    static long estimate(BrowserDraft s) {
        return s.agents()
                .flatMap(agent -> candidates(s, agent))
                .map(next -> next.due().estimate())
                .min()
                .getOrElse(Long.MAX_VALUE);
    }

    private static List<Candidate> candidates(BrowserDraft s, AgentDraft agent) {
        return Candidate.all(agent.id, agent.result(), s.ports, s.has(Deviation.PORTS_TAKE_TURNS))
                .filter(candidate -> agent.outbox.isEmpty() || candidate.source() == TaskSource.OUTBOX)
                .map(candidate -> candidate.source() == TaskSource.IDLE ? whenIdle(s, candidate) : candidate)
                .filter(candidate -> willCome(s.time, candidate));
    }

    /** An idle callback is not late for as long as the loop has other work. */
    private static Candidate whenIdle(BrowserDraft s, Candidate idle) {
        Moment now = s.time.now().moment();
        long expected = s.estimates.idleCallback(idle.due().estimate(), now.reading());
        return idle.due(Readiness.after(now, now.plus(IDLE_PERIOD), expected));
    }

    private static boolean willCome(Time time, Candidate candidate) {
        return (candidate.source() != TaskSource.TIMER && candidate.source() != TaskSource.RENDERING)
                || candidate.due().from().forAll(moment -> time.willCome(moment, candidate::awaited));
    }

    private static void start(Time time, Candidate chosen, List<Candidate> others) {
        Readiness due = chosen.due();
        if (due.ahead()) {
            sleep(time, chosen, others);
        } else if (due.wasAhead()) {
            // A schedule numbers the readings, so this makes the two that it would have made had the wait not been
            // dropped.
            time.wake(due.estimate(), List::empty, LOOP);
        } else {
            time.nextTurn(LOOP);
        }
        if (time.clock().mindsLag()) {
            others.forEach(other -> due.from().forEach(from -> countWait(time, other, from)));
        }
    }

    private static void sleep(Time time, Candidate chosen, List<Candidate> others) {
        Readiness due = chosen.due();
        long expected = due.from().foldLeft(due.estimate(), (latest, from) -> Math.max(latest, from.millis() * 1000));
        Moment asleep = time.wake(expected, List::empty, LOOP).moment();
        Moment now = time.now().moment();
        due.from().forEach(from -> time.assume(from.notAfter(now)));
        if (time.clock().mindsLag()
                && time.holds(asleep.before(now), () -> new ClockChoice.MustWait(chosen.awaited()))) {
            others.prepend(chosen).forEach(late -> countWait(time, late, now));
        }
    }

    /** Records that a task has still not run at this moment. One that waits for the network has latency, not lag. */
    private static void countWait(Time time, Candidate late, Moment moment) {
        if (late.source() == TaskSource.NETWORKING) {
            time.withinLatency(moment, late.due().by());
        } else {
            time.withinLag(moment, late.due().by());
        }
    }

    private static void settle(Time time, AgentDraft agent) {
        agent.timers = agent.timers.settled(time);
        for (QueuedTask frame : agent.frames.next()) {
            agent.frames = agent.frames.expecting(frame.due(frame.due().settled(time)));
        }
    }
}
