package org.loopspec.properties.runs;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.Lane;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.node.NodeLane;

/**
 * One stay of a callback in a queue, and the call that ends it. Each round of an interval is a job, and so is a timer
 * after each refresh. As an occasion, a job is its call.
 */
public final class Job implements Occasion {
    private final Lane lane;
    private final Callback callback;
    private final Optional<Job> origin;
    private final Optional<Job> task;
    private final int queuedAt;
    int calledAt = NEVER;
    int returnedAt = NEVER;
    int cancelledAt = NEVER;
    int replacedAt = NEVER;
    boolean threw;
    Event.@Nullable TimerSet timer;

    Job(Lane lane, Callback callback, Optional<Job> origin, Optional<Job> task, int queuedAt) {
        this.lane = lane;
        this.callback = callback;
        this.origin = origin;
        this.task = task;
        this.queuedAt = queuedAt;
    }

    public Lane lane() {
        return lane;
    }

    public Callback callback() {
        return callback;
    }

    /** What a person would call it, such as "immediate" or "fs.stat". */
    public String kind() {
        return callback.label().kind();
    }

    /** The job that queued it, unless the host did. */
    public Optional<Job> origin() {
        return origin;
    }

    /** The job that queued it, or whose ticks and microtasks did. */
    public Optional<Job> task() {
        return task;
    }

    public int queuedAt() {
        return queuedAt;
    }

    @Override
    public int time() {
        return calledAt;
    }

    public int returnedAt() {
        return returnedAt;
    }

    public int cancelledAt() {
        return cancelledAt;
    }

    /** When it was called, cancelled or refreshed. */
    public int leftQueueAt() {
        return Math.min(calledAt, Math.min(cancelledAt, replacedAt));
    }

    public boolean waitsAt(int time) {
        return queuedAt < time && time < leftQueueAt();
    }

    /** False if it was called without having waited, as the main script is. */
    public boolean wasQueued() {
        return queuedAt < calledAt;
    }

    public boolean wasCalled() {
        return calledAt != NEVER;
    }

    public boolean threw() {
        return threw;
    }

    public boolean isIn(Lane... lanes) {
        return Arrays.asList(lanes).contains(lane);
    }

    public boolean isTick() {
        return lane == NodeLane.TICKS;
    }

    public boolean isMicrotask() {
        return isIn(NodeLane.MICROTASKS, TaskSource.MICROTASKS);
    }

    public boolean isImmediate() {
        return lane == NodeLane.CHECK;
    }

    /** Whether some line of the program asked for it. A host also queues work for itself. */
    public boolean isTheProgramsOwn() {
        return callback.label().place().isKnown();
    }

    public boolean isClose() {
        return lane == NodeLane.CLOSE && isTheProgramsOwn();
    }

    public boolean isTimer() {
        return timer != null;
    }

    /** Whether it is a timer with the shortest delay that its host has: 1 ms in Node, and 0 in a browser. */
    public boolean isZeroTimer() {
        return isTimer() && timer().delay() == (lane instanceof NodeLane ? 1 : 0);
    }

    public boolean isFileTrip() {
        return lane == NodeLane.POLL && kind().startsWith("fs.");
    }

    /** Whether the loop itself calls it: in Node from one of libuv's phases, and in a browser from a task source. */
    public boolean isMacrotask() {
        return lane instanceof NodeLane
                ? isIn(NodeLane.TIMERS, NodeLane.PENDING, NodeLane.POLL, NodeLane.CHECK, NodeLane.CLOSE)
                : !isIn(TaskSource.MICROTASKS, TaskSource.RUNNING_TASK);
    }

    /** Whether it is Node's emitting of this event of {@code process}. */
    public boolean emits(String event) {
        return lane == NodeLane.PROCESS && kind().equals(event);
    }

    /** The delay and the deadline of a timer. */
    public Event.TimerSet timer() {
        return Objects.requireNonNull(timer, "not a timer");
    }

    @Override
    public String toString() {
        return "the " + callback.label().text();
    }
}
