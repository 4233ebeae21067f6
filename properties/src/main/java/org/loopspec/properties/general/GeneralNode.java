package org.loopspec.properties.general;

import io.vavr.control.Option;
import java.util.List;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Environment;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Site;
import org.loopspec.loop.node.NodeAgent;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.node.NodeOperations;
import org.loopspec.loop.node.NodeProgram;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.node.Point;
import org.loopspec.loop.node.Ports;
import org.loopspec.loop.node.Requests;
import org.loopspec.loop.node.Timers;
import org.loopspec.loop.node.Variation;
import org.loopspec.loop.time.Agenda;
import org.loopspec.properties.general.Move.Position;
import org.loopspec.properties.monitors.Ledger;
import org.loopspec.properties.programs.Construct;

/** The most general program of one Node thread. */
final class GeneralNode extends GeneralProgram<NodeOperations> implements NodeProgram {
    static final String BEFORE_EXIT = "beforeExit";
    static final String EXIT = "exit";
    static final String UNCAUGHT = "uncaught exception";

    private static final Site HERE = Site.host("any program");
    private static final Callback PORT = new Anything("port");

    /** On a free clock, a delay only says which list a timer joins. */
    private static final List<Integer> DELAYS = List.of(1, 2);

    private static final List<Point> POLLING = List.of(Point.POLL_SOCKETS, Point.POLL_POOL, Point.POLL_PORTS);

    /** A port may deliver any number of messages in one visit: its quota is cut down to this, and renewed at will. */
    private static final int PLENTY = 1;

    private final NodeLoop loop;
    private Completion completion = Completion.RETURNED;

    GeneralNode(NodeLoop loop, Scope scope) {
        super(scope);
        this.loop = loop;
    }

    @Override
    List<LoopState> starts() {
        return List.of(NodeState.start(false, FreeClock.INSTANCE), NodeState.start(true, FreeClock.INSTANCE));
    }

    @Override
    LoopState advance(LoopState state, Environment environment, long mostSteps) {
        return loop.advance((NodeState) state, this, environment, Option.none(), mostSteps);
    }

    @Override
    LoopState stateOf(NodeOperations operations) {
        return new NodeState(Agents.only(operations.current()), FreeClock.INSTANCE, Option.none());
    }

    @Override
    void offerMoves(Position at) {
        NodeAgent thread = ((NodeState) at.loop()).agent();
        if (hasRoom(at)) {
            offerNewCallbacks(at, thread);
        }
        at.ledger().entries().forEach(entry -> offerChanges(at, entry));
        for (CallbackQueue.Entry<Timers.Timer> timer : thread.timers().active().entries()) {
            offerTimerChanges(at, timer.callback(), timer.value());
        }
        if (thread.ports().visit().current() >= 0 && thread.ports().visit().quota() == 0) {
            change(changed(at, thread.timers(), PLENTY), null, ops -> {});
        }
        offerEndings(at, thread);
    }

    /** A running interval counts as waiting, and so does a deleted or empty list for which the loop will still wake. */
    private boolean hasRoom(Position at) {
        Timers timers = ((NodeState) at.loop()).agent().timers();
        int count = at.ledger().entries().size() + timers.alarm().abandoned().size();
        for (CallbackQueue.Entry<Timers.Timer> timer : timers.active().entries()) {
            count += timer.value().repeats() && at.ledger().indexOf(timer.callback()) < 0 ? 1 : 0;
        }
        for (Timers.TimerList list : timers.lists().values()) {
            count += list.members().isEmpty() && !timers.currentList().contains(list) ? 1 : 0;
        }
        return count < scope.bound();
    }

    private void offerNewCallbacks(Position at, NodeAgent thread) {
        if (!thread.control().contains(Point.END)) {
            queue(at, Construct.TICK, 0, "tick", NodeOperations::nextTick);
        }
        queue(at, Construct.PROMISE, 0, "microtask", NodeOperations::queueMicrotask);
        queue(at, Construct.REJECT, 0, "rejection", NodeOperations::rejected);
        queue(at, Construct.HANDLE, 0, "rejection", NodeOperations::rejectionHandledLate);
        queue(at, Construct.IMMEDIATE, 0, "immediate", NodeOperations::setImmediate);
        for (int delay : DELAYS.subList(0, scope.oneDelay() ? 1 : 2)) {
            queue(
                    at,
                    Construct.TIMEOUT,
                    delay,
                    "timer",
                    (ops, it) -> ops.timers().start(it, delay, false, true, HERE));
        }
        queue(at, Construct.INTERVAL, 1, "timer", (ops, it) -> ops.timers().start(it, 1, true, true, HERE));
        queue(at, Construct.STAT, 0, "fs.stat", (ops, it) -> ops.request(Requests.Kind.TRIP, it, 0));
        queue(at, Construct.SHUTDOWN, 0, "socket", (ops, it) -> ops.request(Requests.Kind.SOCKET_EVENT, it, 0));
        queue(at, Construct.SHUTDOWN, 0, "shutdown", NodeOperations::defer);
        queue(at, Construct.CLOSE, 0, "close", NodeOperations::close);
        if (thread.control().find(POLLING::contains).contains(Point.POLL_SOCKETS)) {
            queue(at, Construct.SHUTDOWN, 0, "socket", NodeOperations::followUp);
        }
        queue(at, Construct.MESSAGE, 0, "message", (ops, it) -> ops.post(PORT, it, false));
    }

    private void offerChanges(Position at, Ledger.Entry entry) {
        Callback it = entry.callback();
        switch (entry.list()) {
            case IMMEDIATE -> change(at, Construct.CLEAR_IMMEDIATE, ops -> ops.clearImmediate(it));
            case REJECTION -> change(at, Construct.HANDLE, ops -> ops.rejectionHandled(it));
            case POLL -> change(at, null, ops -> ops.cancelRequest(it));
            case PENDING -> change(at, null, ops -> ops.cancelDeferred(it));
            default -> {}
        }
    }

    private void offerTimerChanges(Position at, Callback it, Timers.Timer timer) {

        change(at, Construct.CLEAR_TIMER, ops -> ops.timers().clear(it));
        if (hasRoom(at) || at.ledger().indexOf(it) >= 0) {
            change(at, Construct.REFRESH, ops -> ops.timers().start(it, timer.delay(), timer.repeats(), true, HERE));
        }
    }

    /**
     * The loop asks only whether anything is referenced, and whether an immediate is. So a callback references things just
     * before it returns, in one of three ways, and the next callback references everything again.
     */
    private void offerEndings(Position at, NodeAgent thread) {
        boolean isReport = Anything.isReport(thread.stack().head());
        if (!isReport && thread.control().head() != Point.MICROTASKS) {
            completion = new Completion.Threw(Anything.report(UNCAUGHT));
            finish(at, Construct.THROW, ops -> {});
            completion = Completion.RETURNED;
        }
        List<Position> next = finish(at, null, ops -> {
            if (isReport && thread.immediates().queue().isEmpty()) {
                ops.setImmediate(new Anything("empty immediate"));
            }
        });
        if (isReport || next.stream().allMatch(to -> to.loop().isDraining())) {
            return;
        }
        finish(at, null, ops -> {
            reference(ops, false, true);
            ops.hold(1);
        });
        // Node 10 gives an unreferenced timer a list of its own, so there it is like a second delay.
        boolean keepsTimers = scope.oneDelay() && loop.variations().contains(Variation.HANDLE_PER_TIMER_LIST);
        finish(at, null, ops -> reference(ops, false, keepsTimers));
    }

    private static void reference(NodeOperations ops, boolean immediates, boolean timers) {
        NodeAgent thread = ops.current();
        for (CallbackQueue.Entry<Boolean> immediate :
                thread.immediates().queue().entries()) {
            ops.referenceImmediate(immediate.callback(), immediates);
        }
        for (CallbackQueue.Entry<Timers.Timer> timer : thread.timers().active().entries()) {
            if (timer.value().referenced() != timers) {
                ops.timers().reference(timer.callback(), timers, HERE);
            }
        }
    }

    @Override
    Position canonical(Position position) {
        NodeState state = (NodeState) position.loop();
        NodeAgent thread = state.agent();
        Timers timers = withPlainAlarm(thread.timers());
        int quota = thread.ports().visit().quota();
        Position plain = timers.alarm().equals(thread.timers().alarm()) && quota <= PLENTY
                ? position
                : changed(position, timers, Math.min(quota, PLENTY));
        boolean isReferenced = thread.handles() == 0
                && thread.ports().all().contains(PORT)
                && thread.immediates().referenced()
                        == thread.immediates().queue().size()
                && timers.referenced() == timers.active().size();
        return isReferenced || !isRunning(state)
                ? plain
                : during(plain, GeneralNode::referenceAll).get(0);
    }

    private static Position changed(Position at, Timers timers, int quota) {
        NodeState state = (NodeState) at.loop();
        Ports ports = state.agent().ports();
        Ports.Visit visit =
                new Ports.Visit(ports.visit().current(), quota, ports.visit().end());
        NodeAgent thread = state.agent().with(timers, new Ports(ports.all(), visit));
        return new Position(new NodeState(Agents.only(thread), state.clock(), state.ending()), at.ledger());
    }

    /** On a free clock the alarm can always be found not to be due, and two deleted lists can do no more than one. */
    private static Timers withPlainAlarm(Timers timers) {
        io.vavr.collection.List<Agenda.Entry<Long>> abandoned = timers.alarm().abandoned();
        if (timers.alarm().notBefore().isEmpty() && abandoned.size() <= 1) {
            return timers;
        }
        return new Timers(
                timers.active(),
                timers.lists(),
                abandoned.drop(1).foldLeft(timers.expiries(), Agenda::remove),
                timers.referenced(),
                new Timers.Alarm(Option.none(), abandoned.take(1)),
                timers.loopTime(),
                timers.pass());
    }

    private static void referenceAll(NodeOperations ops) {
        reference(ops, true, true);
        ops.hold(-ops.current().handles());
        if (!ops.current().ports().all().contains(PORT)) {
            ops.openPort(PORT);
            ops.startPort(PORT, true);
        }
    }

    @Override
    public Callback entry() {
        return new Anything("main script");
    }

    @Override
    public Completion run(Callback callback, NodeOperations operations) {
        perform(operations);
        return completion;
    }

    @Override
    public Callback beforeExit() {
        return new Anything(BEFORE_EXIT);
    }

    @Override
    public Callback exit() {
        return new Anything(EXIT);
    }

    @Override
    public int exitStatus(NodeOperations operations) {
        return 0;
    }
}
