package org.loopspec.loop.browser;

import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Time;

/**
 * The private working copy of a state, for one transition. Rules set its fields; the program schedules work through
 * its public methods and those of {@link TimerOperations}, {@link FrameOperations} and {@link AgentOperations}.
 */
public final class BrowserStep {
    /** About how long a broadcast takes to come back from the process that routes it. */
    private static final int BROADCAST_MICROS = 300;

    /** The agent that is moving. */
    public AgentDraft agent;

    public Ports ports;
    public int clicks;
    public final Time time;
    public final BrowserProgram program;
    public final Environment environment;

    TreeMap<Integer, AgentDraft> drafts;

    private final BrowserLoop loop;
    private final boolean hasHorizon;
    private final Lazy<Option<Candidate>> chosen = Lazy.of(() -> Selection.select(this));
    private TreeMap<Policy, Boolean> policies;
    private long nextSerial;
    private Option<Ending> ending;

    BrowserStep(
            BrowserState state,
            BrowserLoop loop,
            BrowserProgram program,
            Environment environment,
            Option<Moment> horizon) {
        this.drafts = state.agents().map((id, each) -> Tuple.of(id, new AgentDraft(id, each)));
        this.agent = drafts.get(state.current()).getOrElse(drafts.head()._2);
        this.ports = state.ports();
        this.policies = state.policies();
        this.clicks = state.clicks();
        this.nextSerial = state.nextSerial();
        this.ending = state.ending();
        this.time = new Time(state.clock(), horizon, environment);
        this.hasHorizon = horizon.isDefined();
        this.loop = loop;
        this.program = program;
        this.environment = environment;
        if (!isAlone()) {
            time.share();
        }
    }

    BrowserState result() {
        TreeMap<Integer, Agent> agents = drafts.map((id, draft) -> Tuple.of(id, draft.result()));
        return new BrowserState(agents, agent.id, ports, policies, clicks, nextSerial, time.clock(), ending);
    }

    // What rules do.

    public boolean has(Deviation deviation) {
        return loop.deviations().contains(deviation);
    }

    /** What happens next. The first rule to ask makes the choice. */
    public Option<Candidate> chosen() {
        return chosen.get();
    }

    /** Puts a callback on the stack. A microtask checkpoint follows, unless the caller says otherwise. */
    public void call(Source source, Callback callback) {
        agent.visit(Point.CHECKPOINT);
        push(source, callback);
    }

    void push(Source source, Callback callback) {
        agent.stack = agent.stack.prepend(callback);
        environment.emit(new Event.Called(source.in(agent.id), callback));
    }

    public void end(Ending how) {
        ending = Option.some(how);
        environment.emit(new Event.Ended(how));
    }

    List<AgentDraft> agents() {
        return drafts.values().toList();
    }

    boolean hasHorizon() {
        return hasHorizon;
    }

    // What programs do.

    /** Whether what the moving agent prints or posts can take effect at once, as no other agent could get in first. */
    public boolean isAlone() {
        return drafts.size() == 1 && agent.outbox.isEmpty();
    }

    /** Whether the stack is empty once the running callback returns, so that it may leave a rest. */
    public boolean mayPause() {
        return agent.control.head() == Point.CHECKPOINT;
    }

    /** Whether this run's browser follows a policy. */
    public boolean follows(Policy policy) {
        if (!policies.containsKey(policy)) {
            policies = policies.put(policy, environment.decide(policy.choice()) == 1);
        }
        return policies.get(policy).get();
    }

    public void queueMicrotask(Callback callback) {
        agent.microtasks = agent.microtasks.enqueue(queued(agent, Source.MICROTASKS, callback));
    }

    /** Queues a task in the moving agent. */
    public void queueTask(Source source, Callback callback) {
        queueTask(agent.id, source, callback);
    }

    /** Queues a task in an agent, unless that has ended. */
    public void queueTask(int target, Source source, Callback callback) {
        Source queue = (source == Source.REJECTION && !has(Deviation.REJECTIONS_HAVE_OWN_SOURCE))
                        || (source == Source.BROADCAST && !has(Deviation.BROADCASTS_HAVE_OWN_SOURCE))
                ? Source.DOM_MANIPULATION
                : source;
        Due due =
                queue == Source.BROADCAST ? ready().usuallyAt(Due.micros(time.present()) + BROADCAST_MICROS) : ready();
        drafts.get(target).forEach(owner -> enqueue(owner, queue, waiting(callback, due)));
    }

    /** Queues a step in the loading of a page, which a real browser usually takes before any other task. */
    public void queueLoadingTask(Source source, Callback callback) {
        enqueue(agent, source, waiting(callback, ready().usuallyAt(0)));
    }

    /** Queues a task of the scheduler, with an effective priority from 0 to 5. */
    public void queueScheduled(Callback callback, int rank) {
        // Chromium runs the top three ranks before other sources, and the bottom two after them.
        Due due = rank > 2
                ? ready().usuallyAt(0)
                : rank < 2 ? ready().usuallyAt(Due.micros(time.present()) + 1) : ready();
        enqueue(agent, Source.SCHEDULER, waiting(callback, due).ranked(rank));
    }

    /** Gives a task of the scheduler another priority. It keeps its age. */
    public void rerank(Waiting task, int rank) {
        agent.tasks = agent.tasks.remove(Source.SCHEDULER, task).add(Source.SCHEDULER, task.ranked(rank));
    }

    /** Starts work in parallel, which ends in a task at any time; usually after so many microseconds. */
    public void request(Callback callback, int usualMicros) {
        enqueue(agent, Source.NETWORKING, waiting(callback, trip(usualMicros)));
    }

    /** Takes a task back, if it has not run. */
    public void cancelTask(Source source, Callback callback) {
        for (Waiting task : agent.tasks.find(source, callback)) {
            agent.tasks = agent.tasks.remove(source, task);
            cancelled(agent, source, callback);
        }
    }

    /** A promise was rejected with no handler. */
    public void rejected(Callback rejection) {
        agent.rejections = agent.rejections.append(queued(agent, Source.REJECTION, rejection), true);
    }

    /** A rejected promise got a handler. If the checkpoint has ended meanwhile, the task finds that out for itself. */
    public void rejectionHandled(Callback rejection) {
        if (agent.rejections.contains(rejection)) {
            agent.rejections = agent.rejections.remove(cancelled(agent, Source.REJECTION, rejection));
        }
    }

    /** Prints or posts, at some point between the steps of the other agents. The moving agent waits for it. */
    public void send(Callback effect) {
        Moment now = time.present();
        Due due = time.ahead() == 0 ? ready() : Due.after(now, now, Due.micros(now));
        agent.outbox = agent.outbox.enqueue(waiting(queued(agent, Source.OUTBOX, effect), due));
    }

    // What the operations share.

    /** A task that is ready now. A busy-wait is no lag, so it may pass whatever fell due during the running task. */
    Due ready() {
        Moment began = began().moment();
        return new Due(List.of(began), turnStart(), Due.micros(began), false);
    }

    Due trip(int usualMicros) {
        return Due.after(time.present(), turnStart(), Due.micros(time.present()) + usualMicros);
    }

    Reading began() {
        return agent.running.map(Running::began).getOrElse(time.now());
    }

    /** Lateness counts from here, so that a stall within a turn and a late start after it add up. */
    Moment turnStart() {
        return time.ahead() == 0 ? time.clock().turnStart().moment() : time.present();
    }

    Waiting waiting(Callback callback, Due due) {
        return new Waiting(serial(), 0, callback, due);
    }

    long serial() {
        return nextSerial++;
    }

    void enqueue(AgentDraft owner, Source source, Waiting task) {
        queued(owner, source, task.callback());
        owner.tasks = owner.tasks.add(source, task);
    }

    Callback queued(AgentDraft owner, Source source, Callback callback) {
        environment.emit(new Event.Queued(source.in(owner.id), callback));
        return callback;
    }

    Callback cancelled(AgentDraft owner, Source source, Callback callback) {
        environment.emit(new Event.Cancelled(source.in(owner.id), callback));
        return callback;
    }
}
