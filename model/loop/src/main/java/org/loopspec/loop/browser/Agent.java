package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;

/**
 * One event loop with its stack: that of a page and its same-origin frames, or that of a worker.
 *
 * @param control the places that the running task has still to pass; empty between tasks
 * @param later the steps that the running task has put off until after a checkpoint, next first
 * @param rejections the standard's about-to-be-notified rejected promises
 * @param outbox what it has printed or posted and the other agents have yet to see
 * @param closing whether it ends with its running task
 */
public record Agent(
        List<Callback> stack,
        List<Point> control,
        List<Callback> later,
        Option<RunningTask> running,
        Queue<Callback> microtasks,
        CallbackQueue<Boolean> rejections,
        TaskQueues tasks,
        Timers timers,
        IdleCallbacks idle,
        Frames frames,
        Queue<QueuedTask> outbox,
        boolean closing) {
    static final Agent NEW = new Agent(
            List.empty(),
            List.empty(),
            List.empty(),
            Option.none(),
            Queue.empty(),
            CallbackQueue.empty(),
            TaskQueues.NONE,
            Timers.NONE,
            IdleCallbacks.NONE,
            Frames.NONE,
            Queue.empty(),
            false);

    Point point() {
        return point(stack, control, outbox);
    }

    static Point point(List<Callback> stack, List<Point> control, Queue<QueuedTask> outbox) {
        if (outbox.nonEmpty() || control.isEmpty()) {
            return Point.SELECT;
        }
        return stack.isEmpty() ? control.head() : Point.CALLBACK;
    }

    /** What waits at a source, next first. Port messages are not here. */
    List<Callback> waitingAt(TaskSource source) {
        List<Callback> queued = tasks.of(source).toList().map(QueuedTask::callback);
        return switch (source) {
            case TIMER ->
                timers.inOrderOfStart().toList().map(timer -> timer.task().callback());
            case REJECTION -> queued.appendAll(rejections.callbacks());
            case IDLE -> idle.requests().callbacks();
            case RENDERING -> frames.callbacks();
            case MICROTASKS -> microtasks.toList();
            case OUTBOX -> outbox.toList().map(QueuedTask::callback);
            case RUNNING_TASK -> later;
            default -> queued;
        };
    }

    void describe(Sink sink) {
        sink.callbacks(stack);
        sink.each(control, sink::constant);
        sink.callbacks(later);
        sink.each(running, task -> {
            task.describe(sink);
            task.repeat().forEach(tick -> timers.describeAround(sink, tick.timer()));
            frames.last().filter(time -> task.source() == TaskSource.RENDERING).forEach(sink::reading);
        });
        sink.callbacks(microtasks);
        sink.callbacks(rejections.callbacks());
        tasks.describe(sink);
        timers.describe(sink);
        idle.describe(sink);
        frames.describe(sink);
        sink.each(outbox, effect -> effect.describe(sink));
        sink.flag(closing);
    }
}
