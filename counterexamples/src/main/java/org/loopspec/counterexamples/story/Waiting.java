package org.loopspec.counterexamples.story;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Lane;
import org.loopspec.loop.LoopState;

/**
 * What waits in one queue.
 *
 * @param first the names of the first few callbacks, next first
 * @param due when each of those is due, in milliseconds, or -1 for what is not a timer
 * @param count how many there are in all
 */
public record Waiting(String lane, List<String> first, List<Long> due, int count) {
    static final int MOST_NAMED = 8;

    /** Past so many timers, they are listed in the order in which they were set. */
    private static final int MOST_SORTED = 500;

    /** The queues of a state that are not empty. */
    public static List<Waiting> in(LoopState state, Names names) {
        List<Waiting> queues = new ArrayList<>();
        for (Lane.Content content : state.lanes()) {
            if (content.callbacks().nonEmpty() && Queues.shows(content.lane())) {
                queues.add(of(content.lane(), content.callbacks().toJavaList(), names, Map.of()));
            }
        }
        return queues;
    }

    static Waiting of(Lane lane, Collection<Callback> callbacks, Names names, Map<Callback, Long> due) {
        Stream<Callback> inOrder = lane.isTimed() && callbacks.size() <= MOST_SORTED
                ? callbacks.stream()
                        .sorted(Comparator.comparing(callback -> due.getOrDefault(callback, Long.MAX_VALUE)))
                : callbacks.stream();
        List<Callback> first = inOrder.limit(MOST_NAMED).toList();
        return new Waiting(
                lane.title(),
                first.stream().map(names::of).toList(),
                first.stream().map(callback -> due.getOrDefault(callback, -1L)).toList(),
                callbacks.size());
    }
}
