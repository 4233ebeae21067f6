package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.ALARM;
import static org.loopspec.loop.node.Point.TICKS;
import static org.loopspec.loop.node.Point.TIMERS_END;
import static org.loopspec.loop.node.Point.TIMERS_PHASE;
import static org.loopspec.loop.node.Point.TIMER_CHOSEN;
import static org.loopspec.loop.node.Point.TIMER_LIST;
import static org.loopspec.loop.node.Point.TIMER_PASS;
import static org.loopspec.loop.node.Point.TIMER_RETURNED;

import io.vavr.collection.List;
import io.vavr.control.Option;
import org.loopspec.loop.Awaited;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.Rule;
import org.loopspec.loop.Site;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** The timers phase. */
final class TimerRules {
    private static final Site PHASE = TimerOperations.PHASE;
    private static final String RUN_TIMERS = "libuv src/unix/core.c uv_run; src/timer.c uv__run_timers";
    private static final String PROCESS = "Node lib/internal/timers.js processTimers";
    private static final String LIST = "Node lib/internal/timers.js listOnTimeout";

    private TimerRules() {}

    /** Each comparison with the clock is a choice, where the clock leaves it open. */
    static List<ChoicePoint<NodeDraft>> choicePoints() {
        return List.of(
                ChoicePoint.at(ALARM, TimerRules::askAlarm)
                        .when(s -> !s.timers.expiries().isEmpty()
                                || s.timers.alarm().notBefore().isDefined()),
                ChoicePoint.<NodeDraft>at(TIMER_PASS, s -> s.dueList = dueList(s, pass(s).now()))
                        .when(s -> !s.timers.expiries().isEmpty()),
                ChoicePoint.at(TIMER_LIST, TimerRules::askHead).when(s -> head(s).isDefined()),
                ChoicePoint.<NodeDraft>at(TIMER_RETURNED).when(s -> s.has(Variation.HANDLE_PER_TIMER_LIST)));
    }

    static List<Rule<NodeDraft>> rules() {
        return List.of(
                Rule.of("timers-phase", TIMERS_PHASE, TimerRules::enterPhase, RUN_TIMERS),
                Rule.of("timer-handle-due", ALARM, TimerRules::handleDue, "Node 10 lib/timers.js processTimers")
                        .when(s -> s.has(Variation.HANDLE_PER_TIMER_LIST) && s.dueList.isDefined()),
                Rule.of("timers-due", ALARM, TimerRules::startPass, "Node src/env.cc RunTimers")
                        .when(s -> s.dueList.isDefined()),
                Rule.of("timers-not-due", ALARM, TimerRules::leavePhase, RUN_TIMERS),
                Rule.of("timers-done", TIMERS_END, s -> s.goOn(), RUN_TIMERS),
                Rule.of("timer-list", TIMER_PASS, TimerRules::enterList, PROCESS)
                        .when(s -> s.dueList.isDefined()),
                Rule.of("timers-rearm", TIMER_PASS, TimerRules::rearm, "Node src/env.cc RunTimers"),
                Rule.of("timer-list-empty", TIMER_LIST, TimerRules::deleteList, LIST)
                        .when(s -> head(s).isEmpty()),
                Rule.of("timer-chosen", TIMER_LIST, TimerRules::choose, LIST).when(s -> s.headIsDue),
                Rule.of("timer-list-waits", TIMER_LIST, TimerRules::requeueList, LIST),
                Rule.of("timer", TIMER_CHOSEN, TimerRules::fire, LIST)
                        .when(s -> s.timers.active().contains(chosen(s))),
                Rule.of("timer-cleared", TIMER_CHOSEN, TimerRules::release, LIST),
                Rule.of("interval-repeats", TIMER_RETURNED, TimerRules::repeat, LIST)
                        .when(TimerRules::repeats),
                Rule.of("timer-done", TIMER_RETURNED, TimerRules::finish, LIST));
    }

    private static void enterPhase(NodeDraft s) {
        s.timers = s.timers.withLoopTime(Option.some(s.time.read(PHASE)));
        s.go(ALARM);
    }

    private static void askAlarm(NodeDraft s) {
        Reading now = s.timers.loopTime().get();
        boolean mayGoOff =
                s.timers.alarm().notBefore().forAll(moment -> s.time.hasCome(moment, now, Awaited.NextPass::new));
        s.dueList = mayGoOff ? dueList(s, now) : Option.none();
    }

    private static void leavePhase(NodeDraft s) {
        Option<Moment> ahead = s.timers
                .alarm()
                .notBefore()
                .filter(at -> !s.time.surely(at.notAfter(s.time.now().moment())));
        s.timers = s.timers.withLoopTime(Option.none()).rearmed(ahead);
        s.goOn();
    }

    private static void startPass(NodeDraft s) {
        if (!s.has(Variation.TIMERS_PHASE_REPEATS)) {
            leavePhase(s);
            s.visit(TIMERS_END);
        }
        TimerPass pass = TimerPass.at(TimerOperations.readLoopTime(s, PHASE));
        s.timers = s.timers.withPass(Option.some(pass)).withoutAlarm();
        s.visit(TIMER_PASS, TICKS);
    }

    private static void handleDue(NodeDraft s) {

        enter(s, TimerPass.at(TimerOperations.readLoopTime(s, PHASE)), s.dueList.get());
        s.visit(TIMER_LIST, TICKS);
    }

    private static void enterList(NodeDraft s) {
        TimerPass pass = pass(s);
        enter(s, pass, s.dueList.get());
        s.visit(TIMER_LIST);
        if (pass.ranList()) {
            s.visit(TICKS);
        }
    }

    /** The list runs before all others until the pass leaves it. Saying so in its expiry lets more states be equal. */
    private static void enter(NodeDraft s, TimerPass pass, Agenda.Entry<Long> list) {
        s.timers = s.timers.keyed(list.value(), Timers.LONG_AGO);
        hold(s, pass.entering(s.timers.lists().get(list.value()).get().expiry()));
    }

    private static void rearm(NodeDraft s) {
        Agenda<Long> expiries = s.timers.expiries();
        Option<Moment> next = Option.when(
                !expiries.isEmpty(),
                () -> TimerOperations.readLoopTime(s, PHASE).plus(1));
        s.timers = s.timers.withPass(Option.none()).rearmed(next);
        s.goOn();
    }

    private static void askHead(NodeDraft s) {
        s.headIsDue = head(s).exists(
                        head -> s.time.hasCome(head.value(), pass(s).now(), () -> new Awaited.Timer(head.callback())));
    }

    private static void choose(NodeDraft s) {
        boolean drains = pass(s).ranTimer() && !s.has(Variation.NO_DRAIN_WITHIN_A_BATCH);
        hold(s, pass(s).holding(Option.some(head(s).get().callback()), Option.none()));
        s.visit(TIMER_CHOSEN);
        if (drains) {
            s.visit(TICKS);
        }
    }

    private static void requeueList(NodeDraft s) {
        Moment due = head(s).get().value();
        Moment expiry = s.has(Variation.HANDLE_PER_TIMER_LIST) ? handleExpiry(s, due) : due;
        s.timers = s.timers.keyed(pass(s).list().get().value(), expiry);
        leaveList(s);
    }

    /** Node 10 restarts a list's handle for the time that is left, without its fraction, or else for 1 ms. */
    private static Moment handleExpiry(NodeDraft s, Moment due) {
        Callback head = head(s).get().callback();
        Timers.Timer timer = s.timers.timer(head).get();
        Reading now = TimerOperations.readLoopTime(s, PHASE);
        if (!timer.hasFraction()) {
            return s.time.later(due, now.plus(1));
        }
        return s.time.hasCome(due, now, () -> new Awaited.Timer(head)) ? now.plus(1) : timer.expiry(due);
    }

    private static void deleteList(NodeDraft s) {
        s.timers.currentList().forEach(list -> TimerOperations.delete(s, list));
        leaveList(s);
    }

    private static void leaveList(NodeDraft s) {
        s.timers = s.timers.withPass(Option.when(!s.has(Variation.HANDLE_PER_TIMER_LIST), pass(s).betweenLists()));
        s.goOn();
    }

    private static void fire(NodeDraft s) {
        Callback timer = chosen(s);
        s.timers = s.timers.unlinked(timer);
        Option<Reading> restart = Option.when(repeats(s), () -> TimerOperations.readLoopTime(s, PHASE));
        hold(s, pass(s).holding(Option.some(timer), restart));
        s.go(TIMER_RETURNED);
        s.call(NodeLane.TIMERS, timer);
    }

    private static boolean repeats(NodeDraft s) {
        return s.timers.timer(chosen(s)).exists(Timers.Timer::repeats);
    }

    private static void repeat(NodeDraft s) {
        Timers.Timer timer = s.timers.timer(chosen(s)).get();
        Moment due = pass(s).restart().get().plus(timer.duration());
        if (timer.list() < 0) {
            due = s.timers.loopTime().get().plus(timer.duration());
        } else if (s.has(Variation.HANDLE_PER_TIMER_LIST)) {
            // Node 10 restarts an interval that overran 1 ms after its callback ends.
            due = s.time.later(due, TimerOperations.readLoopTime(s, PHASE).plus(1));
        }
        TimerOperations.insert(s, chosen(s), due);
        release(s);
    }

    private static void finish(NodeDraft s) {
        if (!s.timers.isLinked(chosen(s))) {
            s.timers = s.timers.without(chosen(s));
        }
        release(s);
    }

    private static void release(NodeDraft s) {
        hold(s, pass(s).holding(Option.none(), Option.none()));
        s.goOn();
    }

    /** The {@code finally} block around a timer's callback. */
    static void afterThrow(NodeDraft s) {
        if (repeats(s) && !s.has(Variation.THROW_ENDS_THE_CALLBACK)) {
            repeat(s);
        } else {
            finish(s);
        }
    }

    private static Option<Agenda.Entry<Long>> dueList(NodeDraft s, Reading by) {
        return s.time.firstDue(s.timers.expiries(), by, s.timers::awaited);
    }

    private static Option<CallbackQueue.Entry<Moment>> head(NodeDraft s) {
        return s.timers
                .currentList()
                .map(Timers.TimerList::members)
                .filter(members -> !members.isEmpty())
                .map(CallbackQueue::head);
    }

    private static TimerPass pass(NodeDraft s) {
        return s.timers.pass().get();
    }

    private static Callback chosen(NodeDraft s) {
        return pass(s).timer().get();
    }

    private static void hold(NodeDraft s, TimerPass pass) {
        s.timers = s.timers.withPass(Option.some(pass));
    }
}
