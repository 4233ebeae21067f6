package org.loopspec.properties.runs;

import java.util.List;
import org.loopspec.loop.Label;

/** Two jobs that waited at the same time. A law expects the first to win. As an occasion, it is the second's call. */
public record Race(Job first, Job second) implements Occasion {
    /** Whether the second was called while the first was still waiting. */
    public boolean isOvertaken() {
        return first.waitsAt(second.time());
    }

    public boolean isInQueueOrder() {
        return first.queuedAt() < second.queuedAt();
    }

    /** Whether one call queued both. */
    public boolean sharesOrigin() {
        return first.origin().isPresent() && first.origin().equals(second.origin());
    }

    /** Whether one callback, with the ticks and microtasks that followed it, queued both. */
    public boolean sharesTask() {
        return first.task().isPresent() && first.task().equals(second.task());
    }

    /** Tells the same race in other runs, whose jobs are other objects. */
    public List<Label> labels() {
        return List.of(first.callback().label(), second.callback().label());
    }

    @Override
    public int time() {
        return second.time();
    }

    @Override
    public String toString() {
        return second + " is called while " + first + " still waits";
    }
}
