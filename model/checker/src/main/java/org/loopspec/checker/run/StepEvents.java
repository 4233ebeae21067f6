package org.loopspec.checker.run;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.Step;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;

/**
 * The events of the step that is being recorded. Once there are many, a computation leaves only the frames and the
 * line at which something else happens, or a long loop would fill the memory.
 */
final class StepEvents {
    private static final int KEPT_IN_FULL = 500;

    private final List<Event> events = new ArrayList<>();

    void add(Event event) {
        if (event instanceof Event.LineReached || event instanceof Event.FramePopped) {
            while (events.size() > KEPT_IN_FULL && last() instanceof Event.LineReached) {
                events.remove(events.size() - 1);
            }
        }
        if (events.size() > KEPT_IN_FULL && event instanceof Event.FramePopped && last() instanceof Event.FramePushed) {
            events.remove(events.size() - 1);
        } else {
            events.add(event);
        }
    }

    private Event last() {
        return events.get(events.size() - 1);
    }

    /** Ends the step. */
    Step close(LoopState after, long millis) {
        for (Event event : events) {
            if (event instanceof Event.Fired fired) {
                Step step = new Step(fired.rule(), List.copyOf(events), after, millis);
                events.clear();
                return step;
            }
        }
        throw new IllegalStateException("a step fired no rule");
    }
}
