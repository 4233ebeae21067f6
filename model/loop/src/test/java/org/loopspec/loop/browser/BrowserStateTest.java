package org.loopspec.loop.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.Description.assertAllDiffer;
import static org.loopspec.loop.Named.A;
import static org.loopspec.loop.Named.B;
import static org.loopspec.loop.browser.ScriptedPage.HERE;
import static org.loopspec.loop.browser.ScriptedPage.HTML;
import static org.loopspec.loop.browser.ScriptedPage.REAL;
import static org.loopspec.loop.browser.ScriptedPage.job;
import static org.loopspec.loop.browser.ScriptedPage.page;
import static org.loopspec.loop.browser.ScriptedPage.timer;

import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Description;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Played;
import org.loopspec.loop.Policies;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.Silence;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Zone;

class BrowserStateTest {
    private static final Reading EARLY = new Reading(1, false, 0);
    private static final Reading LATE = new Reading(2, false, 0);
    private static final Readiness DUE = Readiness.after(EARLY.plus(5), EARLY.plus(5), 0);
    private static final QueuedTask TASK = new QueuedTask(1, 0, A, DUE);
    private static final Timers.Kind KIND = new Timers.Kind(0, Timers.Purpose.SET_TIMEOUT, 5);
    private static final Timers.Timer TICK = new Timers.Timer(KIND, 5, 1, TASK);
    private static final RunningTask RUNNING = RunningTask.task(TaskSource.TIMER, EARLY);

    private static Played busyRun() {
        return page(REAL, s -> {
                    timer(s, 5, job("timer"));
                    s.ports().post(new Port(2, 0, true, false), job("p1"));
                    s.ports().post(new Port(1, 0, true, false), job("p2"));
                    s.request(job("n1"), 100);
                    s.request(job("n2"), 100);
                    s.rejected(job("r"));
                    s.frames().requestIdle(job("idle"));
                    s.frames().requestFrame(0, job("frame"));
                    s.queueMicrotask(job("m1"));
                    s.queueMicrotask(job("m2"));
                    s.spawn(1, job("worker"), 100);
                })
                .anyRun();
    }

    @Test
    void theLanesShowAllThatWaitsInEachAgent() {
        Played run = busyRun();
        assertEquals(
                "timers: timer; port messages: p1 p2; rejections: r; networking: n1 n2; idle callbacks: idle; rendering: frame; microtasks: m2; networking (agent 1): worker",
                run.lanesAt("m1"));
        assertEquals(TaskSource.values().length + 1, run.calling("m1").lanes().size());
        List<TaskSource> timed = List.of(TaskSource.TIMER, TaskSource.RENDERING);
        assertEquals(
                timed,
                List.of(TaskSource.values()).filter(source -> source.in(1).isTimed()));
    }

    @Test
    void aStateKnowsItsPhaseAndTheOldestTaskOfEachSource() {
        Played run = busyRun();
        List<LoopState> states = List.of("m1", "timer", "worker")
                .map(run::calling)
                .append(run.states().last());
        assertEquals(
                List.of("parser", "timers", "networking (agent 1)", "between tasks"), states.map(LoopState::phase));
        assertEquals(List.of(true, false, false, false), states.map(LoopState::isDraining));
        assertEquals(
                List.of(1L, 2L, 4L), List.ofAll(states.head().oldestWaiting()).filter(serial -> serial != -1));
    }

    private static BrowserState after(Consumer<BrowserOperations> change) {
        BrowserDraft step = new BrowserDraft(
                BrowserState.start(A, Policies.NONE.clock()), REAL, ScriptedPage.blank(), new Silence(), Option.none());
        change.accept(step.operations);
        return step.state();
    }

    private static BrowserState running(RunningTask task, Consumer<BrowserOperations> change) {
        return after(change.andThen(s -> s.draft().agent.running = Option.some(task)));
    }

    private static BrowserState twoBusyAgents(int current) {
        return after(s -> {
            s.spawn(1, A, 0);
            s.draft().agents().forEach(agent -> agent.visit(Point.TASK_END));
            s.draft().agent = s.draft().drafts.get(current).get();
        });
    }

    @Test
    void everyQueueIsPartOfTheDescription() {
        RunningTask ticking = RUNNING.timer(1, Option.some(new RunningTask.NextTick(TICK, List.empty())));
        assertAllDiffer(
                BrowserState::describe,
                after(s -> {}),
                after(s -> s.draft().push(TaskSource.PARSER, A)),
                after(s -> s.draft().agent.visit(Point.TASK_END)),
                after(s -> s.draft().agent.visit(Point.CHECKPOINT)),
                after(s -> s.draft().agent.later = List.of(A)),
                after(s -> s.queueMicrotask(A)),
                after(s -> s.rejected(A)),
                after(s -> s.queueTask(TaskSource.POSTED_MESSAGE, A)),
                after(s -> s.queueTask(TaskSource.POSTED_MESSAGE, B)),
                after(s -> s.queueTask(TaskSource.BROADCAST, A)),
                after(s -> s.draft().agent.timers = Timers.NONE.add(TICK)),
                after(s -> s.frames().requestIdle(A)),
                after(s -> s.frames().requestFrame(0, A)),
                after(s -> s.send(A)),
                after(s -> s.send(B)),
                after(BrowserOperations::close),
                after(s -> s.ports().post(new Port(1, 0, true, false), A)),
                after(s -> s.spawn(1, A, 0)),
                after(s -> s.spawn(2, A, 0)),
                after(s -> s.follows(BrowserPolicy.BACKGROUND_TABS_RENDER)),
                after(s -> s.follows(BrowserPolicy.TIMESTAMPS_ARE_EARLY)),
                after(s -> s.draft().clicks++),
                twoBusyAgents(0),
                twoBusyAgents(1),
                running(RUNNING, s -> {}),
                running(RUNNING.message(1), s -> {}),
                running(ticking, s -> s.draft().agent.timers = Timers.NONE.add(timeout(0))),
                running(ticking, s -> s.draft().agent.timers = Timers.NONE.add(timeout(2))));
    }

    private static Timers.Timer timeout(long serial) {
        return new Timers.Timer(KIND, -1, 1, new QueuedTask(serial, 0, B, DUE));
    }

    @Test
    void aTaskIsDescribedWithAllThatDecidesItsFuture() {
        assertAllDiffer(
                RunningTask::describe,
                RUNNING,
                RunningTask.task(TaskSource.PORT, EARLY),
                RunningTask.task(TaskSource.TIMER, LATE),
                RUNNING.timer(1, Option.none()),
                RUNNING.timer(0, Option.some(new RunningTask.NextTick(TICK, List.empty()))),
                RUNNING.timer(0, Option.some(new RunningTask.NextTick(timeout(1), List.empty()))),
                RUNNING.message(1));
        assertAllDiffer(
                QueuedTask::describe,
                TASK,
                TASK.ranked(1),
                new QueuedTask(1, 0, B, DUE),
                TASK.due(new Readiness(DUE.from(), DUE.by(), 0, false)),
                TASK.due(Readiness.after(EARLY.plus(6), DUE.by(), 0)),
                TASK.due(Readiness.after(LATE.plus(5), DUE.by(), 0)),
                TASK.due(Readiness.after(EARLY.plus(5), EARLY.plus(6), 0)),
                TASK.due(Readiness.after(EARLY.plus(5), LATE.plus(5), 0)));
        assertAllDiffer(
                Timers.Timer::describe,
                TICK,
                new Timers.Timer(new Timers.Kind(1, KIND.purpose(), 5), 5, 1, TASK),
                new Timers.Timer(new Timers.Kind(0, Timers.Purpose.POST_TASK, 5), 5, 1, TASK),
                new Timers.Timer(new Timers.Kind(0, KIND.purpose(), 6), 5, 1, TASK),
                new Timers.Timer(KIND, 4, 1, TASK),
                new Timers.Timer(KIND, 5, 2, TASK),
                TICK.with(TASK.ranked(1)));
    }

    @Test
    void framesAreDescribedWithTheProgressOfTheRunningOne() {
        Frames one = Frames.NONE.request(0, A);
        assertAllDiffer(
                Frames::describe,
                one,
                Frames.NONE.request(0, B),
                Frames.NONE.request(1, A),
                one.at(new Frames.Snapshot(0, 0)),
                one.at(new Frames.Snapshot(0, 1)),
                one.expecting(TASK),
                one.expecting(TASK.due(Readiness.after(LATE.plus(5), DUE.by(), 0))),
                one.beginning(EARLY),
                one.beginning(LATE));
        assertEquals(Description.of(Frames.NONE::describe), Description.of(one.remove(0, A)::describe));
    }

    private static Ports holding(Port port, QueuedTask message) {
        return Ports.NONE.post(port, message);
    }

    @Test
    void portsAreDescribedWithTheOrderOfTheirMessagesAndTurns() {
        Port first = new Port(1, 0, true, false);
        Port second = new Port(2, 0, true, false);
        Port shipped = new Port(1, 0, true, true);
        QueuedTask later = new QueuedTask(2, 0, A, DUE);
        Ports both = holding(first, TASK).post(second, later);
        assertAllDiffer(
                Ports::describe,
                holding(first, TASK),
                holding(shipped, TASK),
                holding(shipped, TASK.ranked(1)),
                holding(new Port(2, 0, true, true), TASK),
                holding(new Port(1, 1, true, true), TASK),
                holding(new Port(1, 0, false, true), TASK),
                both,
                both.endTurn(1, 1, 3),
                holding(second, TASK).post(first, later));
    }

    @Test
    void aWaitThatIsSurelyOverLeavesTheDescriptionUnlessLagIsBounded() {
        Scenario scenario = page(HTML, s -> {
            timer(s, 5, job("a"));
            s.timers().set(1, job("b"), 8, false, HERE);
        });
        Time time = new Time(Policies.NONE.clock().wake(5000), Option.none(), new Silence());
        Timers timers = Timers.NONE
                .add(TICK)
                .add(timeout(2).with(new QueuedTask(2, 0, B, Readiness.after(EARLY.plus(6), DUE.by(), 0))));
        assertEquals(
                List.of(false, true),
                timers.settled(time)
                        .inOrderOfStart()
                        .toList()
                        .map(timer -> timer.task().due().ahead()));
        assertEquals(
                List.of(1, 0),
                List.of(Zone.ANY_LAG, 9L)
                        .map(lag -> scenario.runs(lag)
                                .filter(run -> run.log().equals("b a"))
                                .map(run -> ((BrowserState) run.calling("b"))
                                                .agent()
                                                .timers()
                                                .inOrderOfStart()
                                                .head()
                                                .task()
                                                .due()
                                                .ahead()
                                        ? 0
                                        : 1)
                                .max()
                                .get()));
    }

    @Test
    void aPolicyIsDescribedWithItsAnswer() {
        BrowserState start = after(s -> {});
        Function<Boolean, BrowserState> answered = answer -> new BrowserState(
                start.agents(),
                Ports.NONE,
                TreeMap.of(BrowserPolicy.TIMESTAMPS_ARE_EARLY, answer),
                0,
                1,
                start.clock(),
                Option.none());
        assertAllDiffer(BrowserState::describe, answered.apply(true), answered.apply(false));
    }

    @Test
    void anIntervalIsDescribedWithTheTimeoutsThatItsTickCouldPass() {
        Timers.Timer ofALaterTurn =
                timeout(2).with(new QueuedTask(2, 0, B, Readiness.after(LATE.plus(5), LATE.plus(5), 0)));
        assertAllDiffer(
                (timer, sink) -> Timers.NONE.add(timer).describeAround(sink, TICK),
                timeout(0),
                timeout(2),
                ofALaterTurn);
    }
}
