package org.loopspec.loop.browser;

import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import org.loopspec.loop.Awaited;
import org.loopspec.loop.LoopChoice;

/**
 * Something that an agent may do next.
 *
 * @param port the port, if the source is {@link TaskSource#PORT}
 */
record Candidate(int agent, TaskSource source, QueuedTask task, long port) {
    /** The first task of each of an agent's sources, in an order that depends only on the state's description. */
    static List<Candidate> all(int id, Agent agent, Ports ports, boolean portsTakeTurns) {
        List<Candidate> found = List.empty();
        for (Tuple2<TaskSource, TreeSet<QueuedTask>> queue : agent.tasks().queues()) {
            Iterable<QueuedTask> first = queue._1 == TaskSource.NETWORKING ? queue._2 : List.of(queue._2.head());
            for (QueuedTask task : first) {
                found = found.prepend(new Candidate(id, queue._1, task, 0));
            }
        }
        for (Timers.Timer timer : agent.timers().unblocked()) {
            found = found.prepend(new Candidate(id, TaskSource.TIMER, timer.task(), 0));
        }
        List<Ports.Inbox> inboxes = ports.ready(id, portsTakeTurns);
        for (Ports.Inbox inbox : inboxes) {
            found = found.prepend(new Candidate(
                    id, TaskSource.PORT, inbox.messages().head(), inbox.port().id()));
        }
        for (QueuedTask frame : agent.frames().next()) {
            found = found.prepend(new Candidate(id, TaskSource.RENDERING, frame, 0));
        }
        IdleCallbacks idle = agent.idle();
        boolean nothingRunnable = inboxes.isEmpty() && !agent.tasks().hasRunnable();
        if (idle.hasRunnable() || (nothingRunnable && !idle.requests().isEmpty())) {
            found = found.prepend(
                    new Candidate(id, TaskSource.IDLE, idle.requests().head().value(), 0));
        }
        if (agent.outbox().nonEmpty()) {
            found = found.prepend(
                    new Candidate(id, TaskSource.OUTBOX, agent.outbox().head(), 0));
        }
        return found.reverse();
    }

    Readiness due() {
        return task.due();
    }

    Candidate due(Readiness other) {
        return new Candidate(agent, source, task.due(other), port);
    }

    Awaited awaited() {
        return new Awaited.Task(task.callback(), agent);
    }

    LoopChoice.Contender contender() {
        return task.contender(agent);
    }
}
