package org.loopspec.loop.browser;

import static org.loopspec.loop.browser.Point.SELECT;
import static org.loopspec.loop.browser.Point.TASK_END;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Predicate;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Rule;
import org.loopspec.loop.Site;

/** The turn of the loop: which task runs, and what follows it. {@link Selection} makes the choice. */
final class TaskRules {
    private static final String MODEL = "HTML, event loop processing model";
    private static final String TIMERS = "HTML, timer initialization steps";

    private TaskRules() {}

    static List<ChoicePoint<BrowserDraft>> choicePoints() {
        return List.of(ChoicePoint.at(SELECT, TaskRules::askNext), ChoicePoint.at(TASK_END));
    }

    private static void askNext(BrowserDraft s) {
        s.chosen = RenderingRules.isPaintNext(s) ? Option.none() : Selection.select(s);
    }

    static List<Rule<BrowserDraft>> rules() {
        return List.of(
                RenderingRules.PAINT_ALONE,
                Rule.of("user-clicks", SELECT, TaskRules::click, "HTML, the user interaction task source")
                        .when(s ->
                                s.chosen.isEmpty() && s.program.click(s.clicks).isDefined()),
                Rule.<BrowserDraft>of("page-waits-for-ever", SELECT, s -> s.end(Ending.ENDLESS), MODEL)
                        .when(s -> s.chosen.isEmpty() && s.agents().exists(AgentDraft::awaitsTime)),
                Rule.<BrowserDraft>of("page-quiet", SELECT, s -> s.end(Ending.exited(0)), MODEL)
                        .when(s -> s.chosen.isEmpty()),
                Rule.of("agent-sends", SELECT, TaskRules::send, "HTML, agents and agent clusters")
                        .when(from(TaskSource.OUTBOX)),
                Rule.of("user-interrupts", SELECT, TaskRules::act, "HTML, the user interaction task source")
                        .when(from(TaskSource.USER_INTERACTION)
                                .and(s -> chosenAgent(s)
                                        .tasks
                                        .of(TaskSource.USER_INTERACTION)
                                        .isEmpty())),
                Rule.of("timer-task", SELECT, TaskRules::timer, "HTML, run steps after a timeout")
                        .when(from(TaskSource.TIMER)),
                Rule.of("port-task", SELECT, TaskRules::message, "HTML, message port post message steps")
                        .when(from(TaskSource.PORT)),
                Rule.of("idle-callback", SELECT, TaskRules::idle, "requestIdleCallback, invoke idle callbacks")
                        .when(from(TaskSource.IDLE).and(s -> chosenAgent(s).idle.hasRunnable())),
                Rule.of("idle-period", SELECT, TaskRules::startIdlePeriod, "requestIdleCallback, start an idle period")
                        .when(from(TaskSource.IDLE)),
                RenderingRules.UPDATE_RENDERING,
                Rule.of(
                                "scheduler-task",
                                SELECT,
                                TaskRules::task,
                                "Prioritized Task Scheduling, select the next scheduler task queue")
                        .when(from(TaskSource.SCHEDULER)),
                Rule.of("networking-task", SELECT, TaskRules::task, "Fetch, queue a fetch task")
                        .when(from(TaskSource.NETWORKING)),
                Rule.of("task", SELECT, TaskRules::task, MODEL),
                Rule.of("interval-repeats", TASK_END, TimerOperations::repeat, TIMERS)
                        .when(s -> s.agent.running.get().repeat().isDefined()),
                Rule.<BrowserDraft>of(
                                "worker-closes",
                                TASK_END,
                                s -> s.operations.terminate(s.agent.id),
                                "HTML, close a worker")
                        .when(s -> s.agent.closing),
                Rule.of("task-done", TASK_END, TaskRules::finish, MODEL));
    }

    static Predicate<BrowserDraft> from(TaskSource source) {
        return s -> s.chosen.get().source() == source;
    }

    private static AgentDraft chosenAgent(BrowserDraft s) {
        return s.drafts.get(s.chosen.get().agent()).get();
    }

    /** Makes the chosen agent the moving one. */
    private static AgentDraft enter(BrowserDraft s) {
        s.agent = chosenAgent(s);
        return s.agent;
    }

    /** Starts the chosen task, and gives it. */
    static Candidate begin(BrowserDraft s) {
        Candidate chosen = s.chosen.get();
        begin(s, enter(s), chosen.source());
        return chosen;
    }

    private static void begin(BrowserDraft s, AgentDraft agent, TaskSource source) {
        agent.running = Option.some(RunningTask.task(source, s.time.now()));
        agent.visit(TASK_END);
    }

    private static void task(BrowserDraft s) {
        Candidate chosen = begin(s);
        s.agent.tasks = s.agent.tasks.remove(chosen.source(), chosen.task());
        s.call(chosen.source(), chosen.task().callback());
    }

    private static void timer(BrowserDraft s) {
        Callback callback = begin(s).task().callback();
        TimerOperations.begin(s, callback);
        s.call(TaskSource.TIMER, callback);
    }

    private static void message(BrowserDraft s) {
        Candidate chosen = begin(s);
        s.ports = s.ports.withoutFirst(chosen.port());
        s.agent.running = s.agent.running.map(task -> task.message(chosen.port()));
        s.call(TaskSource.PORT, chosen.task().callback());
    }

    private static void idle(BrowserDraft s) {
        Callback callback = begin(s).task().callback();
        s.agent.idle = s.agent.idle.remove(callback);
        s.call(TaskSource.IDLE, callback);
    }

    private static void startIdlePeriod(BrowserDraft s) {
        enter(s).idle = s.agent.idle.startingPeriod();
    }

    private static void click(BrowserDraft s) {
        s.time.nextTurn(Site.host("a click"));
        act(s);
    }

    private static void act(BrowserDraft s) {
        s.agent = s.drafts.head()._2;
        begin(s, s.agent, TaskSource.USER_INTERACTION);
        s.call(TaskSource.USER_INTERACTION, s.program.click(s.clicks++).get());
    }

    private static void send(BrowserDraft s) {
        Callback effect = enter(s).outbox.head().callback();
        s.agent.outbox = s.agent.outbox.tail();
        s.environment.emit(new Event.Called(TaskSource.OUTBOX.in(s.agent.id), effect));
        if (effect != CallbackRules.BUSY_WAIT_ENDS) {
            s.program.release(effect, s.operations);
        }
        s.environment.emit(new Event.Returned(effect, false));
    }

    private static void finish(BrowserDraft s) {
        for (long port : s.agent.running.get().port()) {
            int waiting = s.ports.messages(port).size();
            boolean each = waiting > 1
                    && s.ports.takesTurns(port)
                    && s.has(Deviation.PORTS_TAKE_TURNS)
                    && s.operations.follows(BrowserPolicy.A_TURN_FOR_EACH_MESSAGE);
            s.ports = s.ports.endTurn(port, each ? waiting : 1, s.serial());
        }
        RenderingRules.expectFrame(s);
        s.estimates.taskDone(s.time);
        s.agent.running = Option.none();
        s.agent.goOn();
    }
}
