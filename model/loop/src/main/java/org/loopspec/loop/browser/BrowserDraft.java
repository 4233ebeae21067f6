package org.loopspec.loop.browser;

import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.loopspec.loop.Agents;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** The working copy of a state, which rules and operations change in place. It never leaves this package. */
final class BrowserDraft {

    /** The agent that is moving. */
    AgentDraft agent;

    Ports ports;
    int clicks;
    final Time time;
    final BrowserProgram program;
    final Environment environment;

    final Estimates estimates;
    final BrowserOperations operations = new BrowserOperations(this);

    TreeMap<Integer, AgentDraft> drafts;

    /** What happens next: the answer to the question of the point {@link Point#SELECT}. It lasts for one step. */
    Option<Candidate> chosen = Option.none();

    private final BrowserLoop loop;
    private final boolean hasHorizon;

    TreeMap<BrowserPolicy, Boolean> policies;
    private long nextSerial;
    Option<Ending> ending;

    BrowserDraft(
            BrowserState state,
            BrowserLoop loop,
            BrowserProgram program,
            Environment environment,
            Option<Moment> horizon) {
        this.drafts = state.agents().all().map((id, each) -> Tuple.of(id, new AgentDraft(id, each)));
        this.agent = drafts.get(state.agents().current()).get();
        this.ports = state.ports();
        this.policies = state.policies();
        this.clicks = state.clicks();
        this.nextSerial = state.nextSerial();
        this.ending = state.ending();
        this.time = new Time(state.clock(), horizon, environment);
        this.hasHorizon = horizon.isDefined();
        this.loop = loop;
        this.program = program;
        this.estimates = program.estimates();
        this.environment = environment;
        if (!isAlone()) {
            time.share();
        }
    }

    BrowserState state() {
        TreeMap<Integer, Agent> agents = drafts.map((id, draft) -> Tuple.of(id, draft.result()));
        return new BrowserState(Agents.of(agents, agent.id), ports, policies, clicks, nextSerial, time.clock(), ending);
    }

    Point point() {
        return drafts.containsKey(agent.id) ? Agent.point(agent.stack, agent.control, agent.outbox) : Point.SELECT;
    }

    boolean isAlone() {
        return drafts.size() == 1 && agent.outbox.isEmpty();
    }

    boolean has(Deviation deviation) {
        return loop.deviations().contains(deviation);
    }

    /** Puts a callback on the stack. A microtask checkpoint follows, unless the caller says otherwise. */
    void call(TaskSource source, Callback callback) {
        agent.visit(Point.CHECKPOINT);
        push(source, callback);
    }

    void push(TaskSource source, Callback callback) {
        agent.stack = agent.stack.prepend(callback);
        environment.emit(new Event.Called(source.in(agent.id), callback));
    }

    void end(Ending how) {
        ending = Option.some(how);
        environment.emit(new Event.Ended(how));
    }

    List<AgentDraft> agents() {
        return drafts.values().toList();
    }

    boolean hasHorizon() {
        return hasHorizon;
    }

    /** A task that is ready now. A busy-wait is no lag, so it may pass whatever fell due during the running task. */
    Readiness ready() {
        Moment began = began().moment();
        return new Readiness(List.of(began), turnStart(), began.micros(), false);
    }

    Readiness trip(int expectedMicros) {
        return Readiness.after(time.present(), turnStart(), time.present().micros() + expectedMicros);
    }

    Reading began() {
        return agent.running.map(RunningTask::began).getOrElse(time.now());
    }

    /** Lateness counts from here, so that a stall within a turn and a late start after it add up. */
    Moment turnStart() {
        return time.ahead() == 0 ? time.clock().turnStart().moment() : time.present();
    }

    QueuedTask waiting(Callback callback, Readiness due) {
        return new QueuedTask(serial(), 0, callback, due);
    }

    long serial() {
        return nextSerial++;
    }

    void enqueue(AgentDraft owner, TaskSource source, QueuedTask task) {
        queued(owner, source, task.callback());
        owner.tasks = owner.tasks.add(source, task);
    }

    Callback queued(AgentDraft owner, TaskSource source, Callback callback) {
        environment.emit(new Event.Queued(source.in(owner.id), callback));
        return callback;
    }

    Callback cancelled(AgentDraft owner, TaskSource source, Callback callback) {
        environment.emit(new Event.Cancelled(source.in(owner.id), callback));
        return callback;
    }
}
