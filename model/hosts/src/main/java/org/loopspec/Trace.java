package org.loopspec;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;

/**
 * One run, step by step.
 *
 * @param unresumed the {@code await}s that were still waiting at the end; only a detailed trace knows them
 */
public record Trace(List<Step> steps, Output output, List<Place> unresumed) {
    public List<Event> events() {
        List<Event> events = new ArrayList<>();
        for (Step step : steps) {
            events.addAll(step.events());
        }
        return events;
    }
}
