package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;

/** The working copy of an {@link Agent}. Each field holds an immutable value. */
final class AgentDraft {
    final int id;
    List<Callback> stack;
    List<Point> control;
    List<Callback> later;
    Option<RunningTask> running;
    Queue<Callback> microtasks;
    CallbackQueue<Boolean> rejections;
    TaskQueues tasks;
    Timers timers;
    IdleCallbacks idle;
    Frames frames;
    Queue<QueuedTask> outbox;
    boolean closing;

    AgentDraft(int id, Agent agent) {
        this.id = id;
        this.stack = agent.stack();
        this.control = agent.control();
        this.later = agent.later();
        this.running = agent.running();
        this.microtasks = agent.microtasks();
        this.rejections = agent.rejections();
        this.tasks = agent.tasks();
        this.timers = agent.timers();
        this.idle = agent.idle();
        this.frames = agent.frames();
        this.outbox = agent.outbox();
        this.closing = agent.closing();
    }

    Agent result() {
        return new Agent(
                stack, control, later, running, microtasks, rejections, tasks, timers, idle, frames, outbox, closing);
    }

    /** Leaves the current point for whatever follows it. */
    void goOn() {
        control = control.tail();
    }

    /** Leaves the current point, and goes through these on the way to whatever follows it. */
    void go(Point... points) {
        goOn();
        visit(points);
    }

    /** Goes through these points, and then comes back to the current one. */
    void visit(Point... points) {
        for (int i = points.length - 1; i >= 0; i--) {
            control = control.prepend(points[i]);
        }
    }

    boolean awaitsTime() {
        return !timers.byKind().isEmpty() || frames.next().isDefined();
    }

    /** Whether the running callback is a microtask, or a report of a microtask's exception. */
    boolean isInMicrotask() {
        return control.dropWhile(point -> point == Point.REPORTED).head() == Point.MICROTASKS;
    }
}
