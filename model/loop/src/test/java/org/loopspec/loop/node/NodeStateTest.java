package org.loopspec.loop.node;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.loopspec.loop.Description.assertAllDiffer;
import static org.loopspec.loop.Named.A;
import static org.loopspec.loop.Named.B;
import static org.loopspec.loop.node.ScriptedProcess.job;
import static org.loopspec.loop.node.ScriptedProcess.node;
import static org.loopspec.loop.node.ScriptedProcess.timeout;
import static org.loopspec.loop.node.ScriptedProcess.trip;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Description;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Played;
import org.loopspec.loop.Policies;
import org.loopspec.loop.Silence;
import org.loopspec.loop.node.Requests.Kind;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

class NodeStateTest {
    private static final Reading EARLY = new Reading(1, false, 0);
    private static final Reading LATE = new Reading(2, false, 0);

    private static Played busyRun() {
        return node(24, s -> {
                    timeout(s, 5, job("timer"));
                    trip(s, 1000, job("io"));
                    s.openPort(A);
                    s.post(A, job("message"), false);
                    s.setImmediate(job("i"));
                    List.of("p1", "p2").forEach(name -> s.defer(job(name)));
                    List.of("c1", "c2").forEach(name -> s.close(job(name)));
                    List.of("t1", "t2").forEach(name -> s.nextTick(job(name)));
                    s.queueMicrotask(job("m"));
                    s.rejected(job("r"));
                    s.rejectionHandledLate(job("late"));
                })
                .anyRun();
    }

    @Test
    void theLanesShowAllThatWaitsNextFirst() {
        Played run = busyRun();
        assertEquals(
                "timers: timer; pending: p1 p2; poll: io message; check: i; close: c2 c1; nextTick: t2; microtasks: m; rejections: late r",
                run.lanesAt("t1"));
        assertEquals("timers: timer; pending: p2; poll: io message; check: i; close: c2 c1", run.lanesAt("p1"));
        assertEquals("timers: timer; poll: io message; close: c1", run.lanesAt("c2"));
        assertEquals(List.of(NodeLane.TIMERS), List.of(NodeLane.values()).filter(NodeLane::isTimed));
    }

    @Test
    void aStateKnowsItsPhaseAndWhetherItIsDraining() {
        List<LoopState> states = List.of("t1", "m", "late", "r", "i", "timer").map(busyRun()::calling);
        assertEquals(List.of(true, true, true, true, false, false), states.map(LoopState::isDraining));
        assertEquals(List.of("main", "main", "main", "main", "check", "timers"), states.map(LoopState::phase));
        assertArrayEquals(new long[] {1, 0}, states.head().oldestWaiting());
    }

    private static NodeState after(Consumer<NodeOperations> change) {
        NodeDraft step = new NodeDraft(
                NodeState.start(false, Policies.NONE.clock()), NodeLoop.of(24), null, new Silence(), Option.none());
        change.accept(step.operations);
        return step.state();
    }

    @Test
    void everyQueueIsPartOfTheDescription() {
        assertAllDiffer(
                NodeState::describe,
                after(s -> {}),
                after(s -> s.draft().call(NodeLane.PROCESS, A)),
                after(s -> s.draft().go(Point.END)),
                after(s -> s.nextTick(A)),
                after(s -> s.queueMicrotask(A)),
                after(s -> s.rejected(A)),
                after(s -> s.rejectionHandledLate(A)),
                after(s -> timeout(s, 1, job("a"))),
                after(s -> s.defer(A)),
                after(s -> s.request(Kind.TRIP, A, 1)),
                after(s -> s.openPort(A)),
                after(s -> s.setImmediate(A)),
                after(s -> s.close(A)),
                after(s -> s.followUp(A)),
                after(s -> s.hold(1)));
    }

    @Test
    void requestsAreDescribedByOwnerKindStartAndVisibility() {
        Requests one = Requests.NONE.add(A, new Requests.Request(Kind.TRIP, EARLY, 1));
        assertAllDiffer(
                Requests::describe,
                one,
                one.seeingAll(),
                Requests.NONE.add(B, new Requests.Request(Kind.TRIP, EARLY, 1)),
                Requests.NONE.add(A, new Requests.Request(Kind.SOCKET_EVENT, EARLY, 1)),
                Requests.NONE.add(A, new Requests.Request(Kind.TRIP, LATE, 1)));
        assertEquals(
                Description.of(one.seeingAll()
                        .add(B, new Requests.Request(Kind.TRIP, EARLY, 1))
                        .remove(A)::describe),
                Description.of(Requests.NONE.add(B, new Requests.Request(Kind.TRIP, EARLY, 1))::describe));
    }

    @Test
    void portsAreDescribedWithTheProgressOfTheVisit() {
        Ports open = Ports.NONE.open(A);
        Ports two = open.open(B);
        assertAllDiffer(
                Ports::describe,
                open,
                Ports.NONE.open(B),
                open.start(A, true),
                open.post(A, new Ports.Message(A, false, false)),
                open.post(A, new Ports.Message(B, false, false)),
                two,
                two.visiting(),
                open.visiting().open(B),
                new Ports(two.all(), new Ports.Visit(0, 5, 2)),
                new Ports(two.all(), new Ports.Visit(0, 4, 2)),
                Ports.NONE,
                open.visiting().drop(A));
    }

    private static Timers set(Callback callback, Timers.Timer timer, Moment due, Moment expiry) {
        return Timers.NONE.with(callback, timer).linked(callback, due, expiry);
    }

    @Test
    void timersAreDescribedWithTheirDeadlinesTheAlarmAndThePass() {
        Timers.Timer timer = new Timers.Timer(5, false, true, 5);
        Timers one = set(A, timer, EARLY.plus(5), EARLY.plus(5));
        TimerPass pass = TimerPass.at(EARLY);
        TimerPass inList = pass.entering(one.lists().get(5L).get().expiry());
        TimerPass holding = inList.holding(Option.none(), Option.none());
        assertAllDiffer(
                Timers::describe,
                one,
                set(B, timer, EARLY.plus(5), EARLY.plus(5)),
                set(A, timer, LATE.plus(5), EARLY.plus(5)),
                set(A, timer, EARLY.plus(5), EARLY.plus(0)),
                set(A, timer, EARLY.plus(5), LATE.plus(0)),
                one.with(A, new Timers.Timer(5, true, true, 5)),
                one.with(A, new Timers.Timer(5, false, false, 5)),
                one.with(A, new Timers.Timer(6, false, true, 5)),
                one.with(A, new Timers.Timer(5, false, true, -1)),
                one.keyed(7, LATE.plus(7)),
                one.keyed(8, LATE.plus(7)),
                one.keyed(-3, LATE.plus(7)),
                one.abandoning(LATE.plus(7)),
                one.rearmed(Option.some(EARLY.plus(1))),
                one.rearmed(Option.some(EARLY.plus(2))),
                one.withLoopTime(Option.some(EARLY)),
                one.withPass(Option.some(pass)),
                one.withPass(Option.some(TimerPass.at(LATE))),
                one.withPass(Option.some(pass.betweenLists())),
                one.withPass(Option.some(inList)),
                one.withPass(Option.some(holding)),
                one.withPass(Option.some(inList.holding(Option.some(A), Option.none()))),
                one.withPass(Option.some(inList.holding(Option.none(), Option.some(LATE)))));
    }

    @Test
    void theHandlesOfNode10AreDescribedByTheirOrderAlone() {
        BiFunction<Long, Long, String> handles = (first, second) ->
                Description.of(set(A, new Timers.Timer(5, false, false, first), EARLY.plus(5), EARLY.plus(5))
                        .with(B, new Timers.Timer(5, false, false, second))
                        .linked(B, LATE.plus(5), LATE.plus(5))::describe);
        assertEquals(handles.apply(-1L, -2L), handles.apply(-4L, -9L));
        assertNotEquals(handles.apply(-1L, -2L), handles.apply(-2L, -1L));
    }
}
