package org.loopspec.loop.browser;

import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Sink;

/** The task queues of one agent, one for each source that has a task. Each is in order of rank, then age. */
public record TaskQueues(TreeMap<TaskSource, TreeSet<QueuedTask>> queues) {
    static final TaskQueues NONE = new TaskQueues(TreeMap.empty());

    private static int compare(QueuedTask a, QueuedTask b) {
        return a.rank() != b.rank() ? b.rank() - a.rank() : Long.compare(a.serial(), b.serial());
    }

    public TreeSet<QueuedTask> of(TaskSource source) {
        return queues.get(source).getOrElse(() -> TreeSet.empty(TaskQueues::compare));
    }

    TaskQueues add(TaskSource source, QueuedTask task) {
        return new TaskQueues(queues.put(source, of(source).add(task)));
    }

    TaskQueues remove(TaskSource source, QueuedTask task) {
        TreeSet<QueuedTask> rest = of(source).remove(task);
        return new TaskQueues(rest.isEmpty() ? queues.remove(source) : queues.put(source, rest));
    }

    Option<QueuedTask> find(TaskSource source, Callback callback) {
        return of(source).find(task -> task.callback().equals(callback));
    }

    /** Whether some task is in a queue, rather than still under way in parallel. */
    boolean hasRunnable() {
        return queues.keySet().exists(source -> source != TaskSource.NETWORKING && source != TaskSource.BROADCAST);
    }

    void describe(Sink sink) {
        sink.each(queues, queue -> {
            sink.constant(queue._1);
            sink.each(queue._2.toList().sortBy(QueuedTask::serial), task -> task.describe(sink));
        });
    }
}
