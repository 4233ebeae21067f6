package org.loopspec.loop.browser;

import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Sink;

/** The task queues of one agent, one for each source that has a task. Each is in order of rank, then age. */
public record TaskQueues(TreeMap<Source, TreeSet<Waiting>> queues) {
    static final TaskQueues NONE = new TaskQueues(TreeMap.empty());

    private static int compare(Waiting a, Waiting b) {
        return a.rank() != b.rank() ? b.rank() - a.rank() : Long.compare(a.serial(), b.serial());
    }

    public TreeSet<Waiting> of(Source source) {
        return queues.get(source).getOrElse(() -> TreeSet.empty(TaskQueues::compare));
    }

    TaskQueues add(Source source, Waiting task) {
        return new TaskQueues(queues.put(source, of(source).add(task)));
    }

    TaskQueues remove(Source source, Waiting task) {
        TreeSet<Waiting> rest = of(source).remove(task);
        return new TaskQueues(rest.isEmpty() ? queues.remove(source) : queues.put(source, rest));
    }

    Option<Waiting> find(Source source, Callback callback) {
        return of(source).find(task -> task.callback().equals(callback));
    }

    /** Whether some task is in a queue, rather than still under way in parallel. */
    boolean hasRunnable() {
        return queues.keySet().exists(source -> source != Source.NETWORKING && source != Source.BROADCAST);
    }

    void describe(Sink sink) {
        sink.each(queues, queue -> {
            sink.constant(queue._1);
            sink.each(queue._2.toList().sortBy(Waiting::serial), task -> task.describe(sink));
        });
    }
}
