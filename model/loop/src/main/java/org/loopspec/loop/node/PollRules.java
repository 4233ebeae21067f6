package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.POLL_END;
import static org.loopspec.loop.node.Point.POLL_PHASE;
import static org.loopspec.loop.node.Point.POLL_POOL;
import static org.loopspec.loop.node.Point.POLL_PORTS;
import static org.loopspec.loop.node.Point.POLL_SOCKETS;

import io.vavr.collection.List;
import io.vavr.control.Option;
import org.loopspec.loop.CallbackQueue.Entry;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.Ending;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.LoopChoice.Contender;
import org.loopspec.loop.LoopChoice.Poll;
import org.loopspec.loop.Rule;
import org.loopspec.loop.Site;
import org.loopspec.loop.Time;
import org.loopspec.loop.node.Requests.Kind;
import org.loopspec.loop.node.Requests.Reporter;
import org.loopspec.loop.node.Requests.Request;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/**
 * The poll phase. The thread pool and the message ports share one file descriptor, so they report together, the pool
 * first; sockets report before or after them. A poll sees what was ready when it began, except that the pool and the
 * ports look for themselves when their descriptor is dispatched.
 * Which requests have finished, and in what order, is a choice.
 */
final class PollRules {
    private static final String POLL = "libuv src/unix/linux.c uv__io_poll";
    private static final String TIMEOUT = "libuv src/unix/core.c uv__backend_timeout";
    private static final Site PHASE = Site.host("the poll phase");

    private PollRules() {}

    static List<ChoicePoint<NodeDraft>> choicePoints() {
        return List.of(
                ChoicePoint.<NodeDraft>at(POLL_PHASE, PollRules::askAlarm)
                        .when(s -> mayBlock(s) || !s.requests.inFlight().isEmpty()),
                ChoicePoint.<NodeDraft>at(POLL_PORTS).when(s -> s.ports.mayPassOver()),
                ChoicePoint.<NodeDraft>at(POLL_POOL).when(s -> s.requests.seen().of(Reporter.POOL) > 0),
                ChoicePoint.<NodeDraft>at(POLL_SOCKETS)
                        .when(s -> s.requests.seen().of(Reporter.SOCKETS) > 0 || hasLateWork(s)));
    }

    static List<Rule<NodeDraft>> rules() {
        return List.of(
                Rule.<NodeDraft>of("poll-waits-for-ever", POLL_PHASE, s -> s.endProcess(Ending.ENDLESS), TIMEOUT)
                        .when(s -> mayBlock(s) && s.requests.inFlight().isEmpty() && !s.alarmWillCome),
                Rule.of("poll-sleeps", POLL_PHASE, PollRules::sleep, TIMEOUT)
                        .when(s -> mayBlock(s) && s.requests.inFlight().isEmpty()),
                Rule.of("poll-waits", POLL_PHASE, PollRules::await, POLL).when(PollRules::mayBlock),
                Rule.of("poll-phase", POLL_PHASE, PollRules::look, TIMEOUT),
                Rule.of("pool-reports", POLL_POOL, PollRules::nextTrip, "libuv src/threadpool.c uv__work_done"),
                Rule.of("socket-goes-on", POLL_SOCKETS, PollRules::followUp, "libuv src/unix/stream.c uv__stream_io")
                        .when(s -> s.batch.nonEmpty()),
                Rule.of("socket-reports", POLL_SOCKETS, PollRules::nextSocket, POLL),
                Rule.of(
                                "port-message",
                                POLL_PORTS,
                                PollRules::message,
                                "Node src/node_messaging.cc MessagePort::OnMessage")
                        .when(s -> s.ports.next().isDefined()),
                Rule.of("ports-done", POLL_PORTS, s -> s.goOn(), "libuv src/unix/async.c uv__async_io"),
                Rule.of("poll-done", POLL_END, PollRules::finish, POLL));
    }

    static boolean mayBlock(NodeDraft s) {
        return s.hasActiveWork()
                && s.immediates.referenced() == 0
                && s.pending.isEmpty()
                && s.closing.isEmpty()
                && !s.ports.anyReady()
                && s.requests.all().prompt() == 0;
    }

    private static void askAlarm(NodeDraft s) {
        s.alarmWillCome = mayBlock(s) && s.requests.inFlight().isEmpty() && alarmWillCome(s);
    }

    private static boolean alarmWillCome(NodeDraft s) {
        return s.time.anyWillCome(s.timers.expiries(), s.timers::awaited);
    }

    /** The moments that must all come for the alarm to go off, or none if it never will. */
    static List<Moment> alarm(Time time, Timers timers) {
        return time.first(timers.expiries(), timers::awaited)
                .map(first -> timers.alarm().notBefore().toList().prepend(first.due()))
                .getOrElse(List.empty());
    }

    private static void sleep(NodeDraft s) {
        s.time.sleepUntil(alarm(s.time, s.timers), PHASE);
        s.goOn();
    }

    private static void await(NodeDraft s) {
        Reading turnStart = s.time.clock().turnStart();
        s.requests = s.requests.seeingAll();

        Option<Entry<Request>> first = pick(s, Poll.BLOCKED, Reporter.ANY, alarmWillCome(s));
        if (first.isDefined()) {
            s.time.wake(first.get().value().estimate(), () -> alarm(s.time, s.timers), PHASE);
        } else {
            s.time.sleepUntil(alarm(s.time, s.timers), PHASE);
        }
        Reading oldest = s.requests.inFlight().head().value().started();
        s.time.withinLatency(s.time.now().moment(), (oldest.index() > turnStart.index() ? oldest : turnStart).moment());
        report(s, first);
    }

    private static void look(NodeDraft s) {
        s.time.nextTurn(PHASE);
        if (s.ports.anyReady()) {
            s.ports = s.ports.visiting();
        }
        s.requests = s.requests.seeingAll();
        report(
                s,
                pick(
                        s,
                        Poll.NOT_BLOCKED,
                        Reporter.ANY,
                        s.ports.anyReady() || s.requests.seen().prompt() == 0));
    }

    private static void report(NodeDraft s, Option<Entry<Request>> first) {
        s.go(POLL_END);
        if (first.isDefined() || s.ports.anyReady()) {
            s.visit(POLL_PORTS, POLL_SOCKETS);
        }
        for (Entry<Request> request : first) {
            s.visit(POLL_POOL);
            if (request.value().kind() != Kind.TRIP) {
                s.visit(POLL_SOCKETS);
            } else {
                s.ports = s.ports.visiting();
            }
            deliver(s, request);
        }
    }

    private static void nextTrip(NodeDraft s) {
        Option<Entry<Request>> next = pick(s, Poll.UNDER_WAY, Reporter.POOL, true);
        if (next.isEmpty()) {
            s.goOn();
            return;
        }
        if (!s.ports.isVisiting()) {
            s.ports = s.ports.visiting();
        }
        deliver(s, next.get());
    }

    private static void nextSocket(NodeDraft s) {
        Option<Entry<Request>> next = pick(
                s,
                Poll.UNDER_WAY,
                Reporter.SOCKETS,
                poolFollows(s) || s.requests.seen().prompt() == 0);
        if (next.isDefined()) {
            deliver(s, next.get());
            return;
        }
        if (hasLateWork(s) && s.environment.decide(new LoopChoice.ReportsLateWork()) == 1) {
            s.requests = s.requests.seeingAllTrips();
            s.ports = s.ports.visiting();
        } else if (poolFollows(s) && s.ports.isVisiting()) {
            s.ports = s.ports.visiting();
        }
        s.goOn();
    }

    /** Whether these are the sockets that report before the pool and the ports, rather than after. */
    private static boolean poolFollows(NodeDraft s) {
        return s.control.get(1) == POLL_POOL;
    }

    /** Whether those sockets' callbacks have started a trip, or given work to ports that nothing had signalled. */
    private static boolean hasLateWork(NodeDraft s) {
        return poolFollows(s)
                && (s.requests.all().trips() > s.requests.seen().trips()
                        || (s.ports.anyReady() && !s.ports.isVisiting()));
    }

    /** Chooses a visible request of this reporter, or perhaps none. */
    private static Option<Entry<Request>> pick(NodeDraft s, Poll poll, Reporter reporter, boolean orNone) {
        Requests requests = s.requests;
        int count = requests.seen().of(reporter);
        if (count == 0) {
            return Option.none();
        }
        int agent = s.id;
        Iterable<Contender> contenders = () -> requests.of(reporter)
                .take(count)
                .map(entry -> new Contender(
                        entry.callback(), agent, entry.serial(), entry.value().estimate()));
        int option = s.environment.decide(new LoopChoice.NextIo(poll, contenders, count, orNone, s.state()));
        return Option.when(
                option < count, () -> requests.of(reporter).drop(option).next());
    }

    private static void deliver(NodeDraft s, Entry<Request> request) {
        s.requests = s.requests.remove(request.callback());
        s.callAndDrain(NodeLane.POLL, request.callback());
    }

    private static void followUp(NodeDraft s) {
        s.callAndDrain(NodeLane.POLL, s.batch.head());
        s.batch = s.batch.tail();
    }

    private static void message(NodeDraft s) {
        while (s.ports.mayPassOver()) {
            Entry<Ports.Port> early = s.ports.next().get();
            if (s.environment.decide(new LoopChoice.MissesVisit(
                            early.value().inbox().head().callback()))
                    == 0) {
                break;
            }
            s.ports = s.ports.passingOver(early);
        }
        Entry<Ports.Port> port = s.ports.next().get();
        s.ports = s.ports.delivered(port);
        s.callAndDrain(NodeLane.POLL, port.value().inbox().head().callback());
    }

    /** What this poll did not see finish was still under way when it began. */
    private static void finish(NodeDraft s) {
        if (s.requests.inFlight().hasBefore(s.requests.visible())) {
            s.time.withinLatency(
                    s.time.clock().turnStart().moment(),
                    s.requests.inFlight().head().value().started().moment());
        }
        s.requests = s.requests.seeingNone();
        s.ports = s.ports.visited();
        s.goOn();
    }
}
