package org.loopspec.counterexamples.story;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Lane;
import org.loopspec.loop.LoopState;

/**
 * What waits in one queue.
 *
 * @param first the names of the first few callbacks, next first
 * @param count how many there are in all
 */
public record Waiting(String lane, List<String> first, int count) {
    static final int MOST_NAMED = 8;

    /** The queues of a state that are not empty. */
    public static List<Waiting> in(LoopState state, Names names) {
        List<Waiting> queues = new ArrayList<>();
        for (Lane.Content content : state.lanes()) {
            if (content.callbacks().nonEmpty() && Queues.shows(content.lane())) {
                queues.add(of(content.lane(), content.callbacks().toJavaList(), names));
            }
        }
        return queues;
    }

    static Waiting of(Lane lane, Collection<Callback> callbacks, Names names) {
        return new Waiting(
                lane.title(),
                callbacks.stream().limit(MOST_NAMED).map(names::of).toList(),
                callbacks.size());
    }
}
