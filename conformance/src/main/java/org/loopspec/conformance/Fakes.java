package org.loopspec.conformance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.node.NodeLane;
import org.loopspec.runtime.engine.Task;

/** What the {@code loopspec} module does in a run, as fakes.js reads it. */
public record Fakes(List<Integer> picks, List<String> order) {
    static boolean isAnyTime(Callback callback) {
        return callback.label().kind().equals("anyTime()");
    }

    static Fakes of(List<Event> events) {
        List<Integer> picks = new ArrayList<>();
        List<String> order = new ArrayList<>();
        Map<Callback, Integer> numbers = new HashMap<>();
        int callbacks = 0;
        for (Event event : events) {
            if (event instanceof Event.Chose chose && chose.choice() instanceof BindingChoice.OneOf) {
                picks.add(chose.option());
            } else if (event instanceof Event.Queued queued && isAnyTime(queued.callback())) {
                numbers.put(queued.callback(), numbers.size() + 1);
            } else if (event instanceof Event.Called called && numbers.containsKey(called.callback())) {
                order.add("anyTime " + numbers.get(called.callback()));
            } else if (event instanceof Event.Called called && isCounted(called)) {
                order.add("callback " + ++callbacks);
            }
        }
        return new Fakes(picks, numbers.isEmpty() ? List.of() : order);
    }

    /** Whether a call is one of the points "callback N". */
    static boolean isCounted(Event.Called called) {
        return called.callback() instanceof Task
                && (called.lane() == NodeLane.TIMERS || called.lane() == NodeLane.CHECK);
    }
}
