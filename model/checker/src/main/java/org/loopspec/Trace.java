package org.loopspec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.loopspec.explorer.Shortage;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;

/**
 * One run, step by step.
 *
 * @param unresumed the {@code await}s that were still waiting at the end; only a detailed trace knows them
 * @param stoppedBy the budget that ran out, if the run goes on past the last step
 */
public record Trace(
        List<Step> steps, Output output, List<Place> unresumed, Optional<Shortage> stoppedBy, Optional<Excess> excess) {
    public Trace(List<Step> steps, Output output, List<Place> unresumed) {
        this(steps, output, unresumed, Optional.empty(), Optional.empty());
    }

    public List<Event> events() {
        List<Event> events = new ArrayList<>();
        for (Step step : steps) {
            events.addAll(step.events());
        }
        return events;
    }
}
