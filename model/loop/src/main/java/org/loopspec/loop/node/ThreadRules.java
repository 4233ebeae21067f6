package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.NEXT_THREAD;
import static org.loopspec.loop.node.Point.POLL_PHASE;
import static org.loopspec.loop.node.Point.THREAD_END;
import static org.loopspec.loop.node.Point.WORKER_ENTRY;

import io.vavr.collection.IndexedSeq;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice.NextThread;
import org.loopspec.loop.Rule;
import org.loopspec.loop.Site;
import org.loopspec.loop.Time;
import org.loopspec.loop.node.Standby.Pause;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Moment;

/**
 * Worker threads. Each has a loop of its own, and they run in parallel. A thread can see the others only when it
 * polls, and be seen only through its outbox or by ending, so those are the only points at which another gets in.
 */
final class ThreadRules {
    private static final String RUN = "Node src/node_worker.cc Worker::Run";
    private static final Site TURN = Site.host("another thread");

    /** A drain that never ends must not shut the other threads out, so they get in after so many callbacks. */
    private static final int CALLS_PER_TURN = 1000;

    private ThreadRules() {}

    /** The host's APIs may make choices when they release an effect, or hear that a worker has ended. */
    static List<ChoicePoint<NodeDraft>> choicePoints() {
        return List.of(ChoicePoint.at(NEXT_THREAD, ThreadRules::askNext), ChoicePoint.at(THREAD_END));
    }

    static List<Rule<NodeDraft>> rules() {
        return List.of(
                Rule.<NodeDraft>of(
                                "threads-wait-for-ever",
                                NEXT_THREAD,
                                s -> s.endProcess(s.agents()
                                        .all()
                                        .get(Agents.MAIN)
                                        .get()
                                        .standby()
                                        .ending()
                                        .getOrElse(Ending.ENDLESS)),
                                RUN)
                        .when(s -> s.nextThread.isEmpty()),
                Rule.of("thread-sends", NEXT_THREAD, ThreadRules::send, RUN)
                        .when(s -> chosen(s).standby().outbox().nonEmpty()),
                Rule.of("thread-resumes", NEXT_THREAD, ThreadRules::resume, RUN),
                Rule.of("worker-entry", WORKER_ENTRY, ThreadRules::enter, "Node lib/internal/main/worker_thread.js"),
                Rule.<NodeDraft>of(
                                "main-thread-ends",
                                THREAD_END,
                                s -> s.endProcess(s.standby.ending().get()),
                                "Node src/env.cc Environment::stop_sub_worker_contexts")
                        .when(s -> s.id == Agents.MAIN),
                Rule.of("worker-ends", THREAD_END, ThreadRules::leave, RUN));
    }

    /** A thread that has yet to start. */
    static NodeAgent worker(NodeDraft s, Callback entry, int expectedMicros) {
        Moment now = s.time.present();
        List<Point> control = TurnRules.afterPoll(s).prependAll(List.of(NEXT_THREAD, WORKER_ENTRY, Point.POLL_END));
        return NodeAgent.at(
                control, List.of(entry), Standby.NONE.paused(new Pause(now, false, now.micros() + expectedMicros)));
    }

    static void afterCallback(NodeDraft s) {
        s.standby = s.standby.called();
        if (s.standby.outbox().nonEmpty() || s.time.ahead() > 0 || s.standby.calls() >= CALLS_PER_TURN) {
            pause(s);
        }
    }

    /** Stops the moving thread before its current point, so that others can get in. */
    static void pause(NodeDraft s) {
        if (s.control.head() != NEXT_THREAD) {
            Moment now = s.time.present();
            boolean blocked = s.control.head() == POLL_PHASE && PollRules.mayBlock(s);
            s.standby = s.standby.paused(new Pause(now, blocked, now.micros()));
            s.visit(NEXT_THREAD);
        }
    }

    private static void askNext(NodeDraft s) {
        IndexedSeq<NextThread.Turn> turns = Vector.ofAll(s.agents().all())
                .filter(thread -> canMove(s.time, thread._2))
                .map(thread -> new NextThread.Turn(
                        thread._1, thread._2.standby().outbox().nonEmpty(), estimate(thread._2)));
        s.nextThread = Option.when(
                turns.nonEmpty(),
                () -> turns.get(s.environment.decide(new NextThread(turns))).agent());
    }

    private static boolean canMove(Time time, NodeAgent thread) {
        if (thread.standby().isStuck()) {
            return false;
        }
        return !thread.standby().isBlocked()
                || !thread.requests().inFlight().isEmpty()
                || time.anyWillCome(thread.timers().expiries(), thread.timers()::awaited);
    }

    private static long estimate(NodeAgent thread) {
        Standby standby = thread.standby();
        if (standby.outbox().nonEmpty()) {
            return standby.outbox().head().at().micros();
        } else if (!standby.isBlocked()) {
            return standby.pause().get().estimate();
        }
        Agenda<Long> timers = thread.timers().expiries();
        CallbackQueue<Requests.Request> requests = thread.requests().inFlight();
        return Math.min(
                timers.isEmpty() ? Long.MAX_VALUE : timers.head().due().micros(),
                requests.isEmpty() ? Long.MAX_VALUE : requests.head().value().estimate());
    }

    private static NodeAgent chosen(NodeDraft s) {
        return s.agents().all().get(s.nextThread.get()).get();
    }

    private static void send(NodeDraft s) {
        Standby.Outgoing outgoing = chosen(s).standby().outbox().head();
        switchAt(s, outgoing.at(), outgoing.at().micros());
        s.standby = s.standby.sent();
        s.environment.emit(new Event.Called(NodeLane.OUTBOX.in(s.id), outgoing.effect()));
        s.program.release(outgoing.effect(), s.operations);
        s.environment.emit(new Event.Returned(outgoing.effect(), false));
        boolean isAhead = s.standby.pause().get().since().offset() > 0;
        if (s.standby.outbox().isEmpty() && !isAhead && s.control.get(1) != THREAD_END) {
            // No other thread can tell how soon this one goes on, so it does at once.
            goOn(s);
        }
    }

    private static void resume(NodeDraft s) {
        Pause pause = chosen(s).standby().pause().get();
        switchAt(s, pause.since(), pause.estimate());
        goOn(s);
    }

    private static void goOn(NodeDraft s) {
        s.standby = s.standby.resumed();
        s.goOn();
    }

    /** Makes the chosen thread the moving one, once the clock has reached this moment. */
    private static void switchAt(NodeDraft s, Moment moment, long estimate) {
        TreeMap<Integer, NodeAgent> threads = s.agents().all();
        s.load(Agents.of(threads, s.nextThread.get()));
        s.time.wake(estimate, List::empty, TURN);
        s.time.assume(moment.notAfter(s.time.now().moment()));
        if (s.time.clock().mindsLag()) {
            threads.values().filter(thread -> !thread.standby().isStuck()).forEach(thread -> countLag(s.time, thread));
        }
    }

    /** A thread is late for as long as it could have moved and has not. */
    private static void countLag(Time time, NodeAgent thread) {
        Moment now = time.now().moment();
        Standby standby = thread.standby();
        Moment since = standby.pause().get().since();
        if (!standby.isBlocked()) {
            time.withinLag(
                    now, standby.outbox().headOption().map(Standby.Outgoing::at).getOrElse(since));
            return;
        }
        List<Moment> alarm = PollRules.alarm(time, thread.timers());
        if (alarm.nonEmpty()) {
            time.withinLag(now, alarm.foldLeft(since, time::later));
        }
        if (!thread.requests().inFlight().isEmpty()) {
            time.withinLatency(now, since);
        }
    }

    private static void enter(NodeDraft s) {
        s.goOn();
        s.callAndDrain(NodeLane.PROCESS, s.batch.head());
        s.batch = s.batch.tail();
    }

    private static void leave(NodeDraft s) {
        s.program.ended(s.standby.ending().get(), s.operations);
        s.load(Agents.of(s.others, Agents.MAIN));
    }
}
