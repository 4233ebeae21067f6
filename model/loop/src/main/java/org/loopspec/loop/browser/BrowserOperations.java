package org.loopspec.loop.browser;

import org.loopspec.loop.AgentOperations;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Moment;

/**
 * What a callback can do to a browser's loop, and ask of it. One is handed to the program with each callback, and is
 * good until that returns.
 */
public final class BrowserOperations implements AgentOperations {
    private final BrowserDraft s;

    BrowserOperations(BrowserDraft draft) {
        this.s = draft;
    }

    BrowserDraft draft() {
        return s;
    }

    @Override
    public int agent() {
        return s.agent.id;
    }

    @Override
    public Time time() {
        return s.time;
    }

    /** The whole state, as it is now. */
    public BrowserState state() {
        return s.state();
    }

    /** The loop of the running agent, as it is now. */
    public Agent current() {
        return s.agent.result();
    }

    public boolean has(Deviation deviation) {
        return s.has(deviation);
    }

    public TimerOperations timers() {
        return new TimerOperations(s);
    }

    public FrameOperations frames() {
        return new FrameOperations(s);
    }

    public PortOperations ports() {
        return new PortOperations(s);
    }

    @Override
    public boolean isAlone() {
        return s.isAlone();
    }

    /** Whether any agent has a task, a timer or a frame to come, besides the running task. */
    public boolean hasOtherWork() {
        return s.agents()
                .exists(agent ->
                        Candidate.all(agent.id, agent.result(), s.ports, false).nonEmpty());
    }

    /** Whether the stack is empty once the running callback returns, so that it may leave a rest. */
    public boolean mayPause() {
        return s.agent.control.head() == Point.CHECKPOINT;
    }

    /** Whether this run's browser follows a policy. */
    public boolean follows(BrowserPolicy policy) {
        if (!s.policies.containsKey(policy)) {
            s.policies = s.policies.put(policy, s.environment.decide(new LoopChoice.Follows(policy)) == 1);
        }
        return s.policies.get(policy).get();
    }

    @Override
    public void queueMicrotask(Callback callback) {
        s.agent.microtasks = s.agent.microtasks.enqueue(s.queued(s.agent, TaskSource.MICROTASKS, callback));
    }

    /** Queues a task in the moving agent. */
    public void queueTask(TaskSource source, Callback callback) {
        queueTask(s.agent.id, source, callback);
    }

    /** Queues a task in an agent, unless that has ended. */
    public void queueTask(int target, TaskSource source, Callback callback) {
        TaskSource queue = (source == TaskSource.REJECTION && !s.has(Deviation.REJECTIONS_HAVE_OWN_SOURCE))
                        || (source == TaskSource.BROADCAST && !s.has(Deviation.BROADCASTS_HAVE_OWN_SOURCE))
                ? TaskSource.DOM_MANIPULATION
                : source;
        Readiness due = ready(queue, 0);
        s.drafts.get(target).forEach(owner -> s.enqueue(owner, queue, s.waiting(callback, due)));
    }

    /** Queues a step in the loading of a page, which differs from other tasks only in its estimate. */
    public void queueLoadingTask(TaskSource source, Callback callback) {
        s.enqueue(
                s.agent,
                source,
                s.waiting(
                        callback,
                        s.ready().expectedAt(s.estimates.loadingTask(s.began().moment()))));
    }

    /** Queues a task of the scheduler, with an effective priority from 0 to 5. */
    public void queueScheduled(Callback callback, int rank) {
        s.enqueue(
                s.agent,
                TaskSource.SCHEDULER,
                s.waiting(callback, ready(TaskSource.SCHEDULER, rank)).ranked(rank));
    }

    /** Gives a task of the scheduler another priority. It keeps its age. */
    public void rerank(QueuedTask task, int rank) {
        s.agent.tasks = s.agent.tasks.remove(TaskSource.SCHEDULER, task).add(TaskSource.SCHEDULER, task.ranked(rank));
    }

    /** Starts work in parallel, which ends in a task at any time, and is expected to after so many microseconds. */
    public void request(Callback callback, int expectedMicros) {
        s.enqueue(s.agent, TaskSource.NETWORKING, s.waiting(callback, s.trip(expectedMicros)));
    }

    /** Takes a task back, if it has not run. */
    public void cancelTask(TaskSource source, Callback callback) {
        for (QueuedTask task : s.agent.tasks.find(source, callback)) {
            s.agent.tasks = s.agent.tasks.remove(source, task);
            s.cancelled(s.agent, source, callback);
        }
    }

    /** A promise was rejected with no handler. */
    public void rejected(Callback rejection) {
        s.agent.rejections = s.agent.rejections.append(s.queued(s.agent, TaskSource.REJECTION, rejection), true);
    }

    /** A rejected promise got a handler. If the checkpoint has ended meanwhile, the task finds that out for itself. */
    public void rejectionHandled(Callback rejection) {
        if (s.agent.rejections.contains(rejection)) {
            s.agent.rejections = s.agent.rejections.remove(s.cancelled(s.agent, TaskSource.REJECTION, rejection));
        }
    }

    @Override
    public void send(Callback effect) {
        Moment now = s.time.present();
        Readiness due = s.time.ahead() == 0 ? s.ready() : Readiness.after(now, now, now.micros());
        s.agent.outbox = s.agent.outbox.enqueue(s.waiting(s.queued(s.agent, TaskSource.OUTBOX, effect), due));
    }

    @Override
    public void spawn(int id, Callback first, int expectedMicros) {
        AgentDraft agent = new AgentDraft(id, Agent.NEW);
        s.drafts = s.drafts.put(id, agent);
        s.time.share();
        s.enqueue(agent, TaskSource.NETWORKING, s.waiting(first, s.trip(expectedMicros)));
    }

    /** Lets the running agent finish its task and that task's microtasks, and no more. */
    public void close() {
        s.agent.closing = true;
    }

    @Override
    public void terminate(int id) {
        s.drafts = s.drafts.remove(id);
        s.ports.in(id).forEach(inbox -> ports().dropMessages(inbox.port()));
    }

    private Readiness ready(TaskSource source, int rank) {
        return s.ready().expectedAt(s.estimates.task(source, rank, s.began().moment(), s.time.present()));
    }
}
