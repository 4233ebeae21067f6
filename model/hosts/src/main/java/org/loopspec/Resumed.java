package org.loopspec;

import java.util.function.Consumer;
import org.loopspec.loop.Event;

/** Passes on the events of a run that may start again, without printing twice what it had printed. */
public final class Resumed {
    private final Consumer<Event> listener;
    private long printed;

    public Resumed(Consumer<Event> listener) {
        this.listener = listener;
    }

    /** The listener for one start of the run. It is silent until the run has caught up with the starts before it. */
    public Consumer<Event> start() {
        return new Consumer<>() {
            private long repeated = printed;

            @Override
            public void accept(Event event) {
                int prints = event instanceof Event.Printed ? 1 : 0;
                if (repeated > 0) {
                    repeated -= prints;
                } else {
                    printed += prints;
                    listener.accept(event);
                }
            }
        };
    }
}
