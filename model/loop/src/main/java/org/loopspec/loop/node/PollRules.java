package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.POLL_END;
import static org.loopspec.loop.node.Point.POLL_PHASE;
import static org.loopspec.loop.node.Point.POLL_POOL;
import static org.loopspec.loop.node.Point.POLL_PORTS;
import static org.loopspec.loop.node.Point.POLL_SOCKETS;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Predicate;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Lineup.Entry;
import org.loopspec.loop.Rule;
import org.loopspec.loop.node.Requests.Kind;
import org.loopspec.loop.node.Requests.Request;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Site;

/**
 * The poll phase. The thread pool and the message ports share one file descriptor, so they report together, the pool
 * first; sockets report before or after them. Which requests have finished, and in what order, is a choice.
 */
final class PollRules {
    private static final String POLL = "libuv src/unix/linux.c uv__io_poll";
    private static final String TIMEOUT = "libuv src/unix/core.c uv__backend_timeout";
    private static final Site PHASE = Site.host("the poll phase");

    /** The usual run looks for the next request to finish among so many of the oldest. */
    private static final int USUAL_WINDOW = 32;

    private PollRules() {}

    static List<Rule<NodeStep>> rules() {
        return List.of(
                Rule.<NodeStep>of(
                                "poll-waits-for-ever",
                                POLL_PHASE,
                                s -> s.end(Ending.ENDLESS),
                                TIMEOUT,
                                "The loop is alive, but nothing will ever wake it.")
                        .when(s -> mayBlock(s) && s.requests.inFlight().isEmpty() && !alarmWillCome(s)),
                Rule.of(
                                "poll-sleeps",
                                POLL_PHASE,
                                PollRules::sleep,
                                TIMEOUT,
                                "With nothing else to wait for, the loop sleeps until the next timer.")
                        .when(s -> mayBlock(s) && s.requests.inFlight().isEmpty()),
                Rule.of(
                                "poll-waits",
                                POLL_PHASE,
                                PollRules::await,
                                POLL,
                                "The loop waits until some I/O finishes or the next timer is due.")
                        .when(PollRules::mayBlock),
                Rule.of(
                        "poll-phase",
                        POLL_PHASE,
                        PollRules::glance,
                        TIMEOUT,
                        "Other work is waiting, so the loop only looks for I/O that has already finished."),
                Rule.of(
                        "pool-reports",
                        POLL_POOL,
                        s -> next(s, kind -> kind == Kind.TRIP),
                        "libuv src/threadpool.c uv__work_done",
                        "The next trip that had finished when poll began calls back, if there is one."),
                Rule.of(
                                "socket-goes-on",
                                POLL_SOCKETS,
                                PollRules::followUp,
                                "libuv src/unix/stream.c uv__stream_io",
                                "One visit to a socket can call back more than once.")
                        .when(s -> s.batch.nonEmpty()),
                Rule.of(
                        "socket-reports",
                        POLL_SOCKETS,
                        s -> next(s, kind -> kind != Kind.TRIP),
                        POLL,
                        "The next socket that was ready when poll began calls back, if there is one."),
                Rule.of(
                                "port-message",
                                POLL_PORTS,
                                PollRules::message,
                                "Node src/node_messaging.cc MessagePort::OnMessage",
                                "Ports empty their queues one by one, in order of creation.")
                        .when(s -> s.ports.next().isDefined()),
                Rule.of(
                        "ports-done",
                        POLL_PORTS,
                        s -> s.go(),
                        "libuv src/unix/async.c uv__async_io",
                        "Every port has had its turn."),
                Rule.of("poll-done", POLL_END, PollRules::finish, POLL, "The poll phase is over."));
    }

    private static boolean mayBlock(NodeStep s) {
        return s.hasActiveWork()
                && s.immediates.referenced() == 0
                && s.pending.isEmpty()
                && s.closing.isEmpty()
                && !s.ports.anyReady();
    }

    private static boolean alarmWillCome(NodeStep s) {
        return s.time.anyWillCome(s.timers.expiries(), s.timers::nameOf);
    }

    /** The moments that must all come for the alarm to go off, or none if it never will. */
    private static List<Moment> alarm(NodeStep s) {
        return s.time.first(s.timers.expiries(), s.timers::nameOf)
                .map(first -> s.timers.alarm().notBefore().toList().prepend(first.due()))
                .getOrElse(List.empty());
    }

    private static void sleep(NodeStep s) {
        s.time.sleepUntil(alarm(s), PHASE);
        s.go();
    }

    private static void await(NodeStep s) {
        Reading turnStart = s.time.clock().turnStart();
        s.requests = s.requests.seeingAll();
        long usualLimit = s.time.usualMicros(s.timers.expiries());
        Option<Entry<Request>> first =
                pick(s, kind -> true, alarmWillCome(s), usualLimit, "a timer is due before any I/O finishes");
        if (first.isDefined()) {
            s.time.wake(first.get().value().usualEnd(), () -> alarm(s), PHASE);
        } else {
            s.time.sleepUntil(alarm(s), PHASE);
        }
        Reading oldest = s.requests.inFlight().head().value().started();
        s.time.withinLag(s.time.now(), oldest.index() > turnStart.index() ? oldest : turnStart);
        report(s, first);
    }

    private static void glance(NodeStep s) {
        s.time.nextTurn(PHASE);
        if (s.ports.anyReady()) {
            s.ports = s.ports.visiting();
        }
        s.requests = s.requests.seeingAll();
        report(s, pick(s, kind -> true, true, s.time.now().micros(), "no I/O has finished yet"));
    }

    private static void report(NodeStep s, Option<Entry<Request>> first) {
        s.go(POLL_END);
        if (first.isDefined() || s.ports.anyReady()) {
            s.visit(POLL_PORTS, POLL_SOCKETS);
        }
        for (Entry<Request> request : first) {
            s.visit(POLL_POOL);
            if (request.value().kind() != Kind.TRIP) {
                s.visit(POLL_SOCKETS);
            }
            deliver(s, request);
        }
    }

    private static void next(NodeStep s, Predicate<Kind> kinds) {
        long usualLimit = s.time.clock().turnStart().micros();
        Option<Entry<Request>> next = pick(s, kinds, true, usualLimit, "no more I/O has finished yet");
        if (next.isDefined()) {
            deliver(s, next.get());
        } else {
            s.go();
        }
    }

    /** Chooses a request, or none. The usual run takes the one that finishes first, if it does by the limit. */
    private static Option<Entry<Request>> pick(
            NodeStep s, Predicate<Kind> kinds, boolean orNone, long usualLimit, String none) {
        Requests requests = s.requests;
        int count = requests.seen().of(kinds);
        if (count == 0) {
            return Option.none();
        }
        int first = requests.usuallyFirst(Math.min(count, USUAL_WINDOW), kinds, orNone ? usualLimit : Long.MAX_VALUE);
        Choice choice = Choice.of(
                "io",
                orNone ? count + 1 : count,
                first < 0 ? count : first,
                i -> i == count
                        ? none
                        : requests.at(i, kinds).callback().label().text() + " finishes next");
        int option = s.environment.decide(PollShortcuts.marking(s, choice, count, orNone));
        return option < count ? Option.some(requests.at(option, kinds)) : Option.none();
    }

    private static void deliver(NodeStep s, Entry<Request> request) {
        if (request.value().kind() == Kind.TRIP) {
            s.ports = s.ports.visiting();
        }
        s.requests = s.requests.remove(request.callback());
        s.callAndDrain(NodeLane.POLL, request.callback());
    }

    private static void followUp(NodeStep s) {
        s.callAndDrain(NodeLane.POLL, s.batch.head());
        s.batch = s.batch.tail();
    }

    private static void message(NodeStep s) {
        Entry<Ports.Port> port = s.ports.next().get();
        s.ports = s.ports.delivered(port);
        s.callAndDrain(NodeLane.POLL, port.value().inbox().head().callback());
    }

    /** What this poll did not see finish was still under way when it began, which is lag. */
    private static void finish(NodeStep s) {
        if (s.requests.inFlight().hasBefore(s.requests.visible())) {
            s.time.withinLag(
                    s.time.clock().turnStart(),
                    s.requests.inFlight().head().value().started());
        }
        s.requests = s.requests.seeingNone();
        s.ports = s.ports.visited();
        s.go();
    }
}
