package org.loopspec.checker.cause;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Site;
import org.loopspec.loop.time.Times;

/** Where a run loses time, other than by waiting, told by the program's own code on either side. */
final class Stalls {
    private final List<Event> events;
    private final SourceNames names;

    private Stalls(List<Event> events, SourceNames names) {
        this.events = events;
        this.names = names;
    }

    /**
     * The stalls at one place. They may lie in different turns, so they do not add up to a lag.
     *
     * @param where a phrase such as "before the immediate (line 2)"
     */
    record Stall(String where, long longest, int count) {
        String text() {
            if (count > 1) {
                return count
                        + (longest == 1 ? " ticks of the clock (1 ms each)" : " stalls of up to " + longest + " ms")
                        + " come " + where;
            }
            return (longest == 1 ? "the clock ticks (1 ms) " : "a stall of " + longest + " ms comes ") + where;
        }
    }

    /** The stalls of a run that starts at some time, in order. */
    static List<Stall> of(List<Event> events, Times times, long start, SourceNames names) {
        Stalls stalls = new Stalls(events, names);
        Map<String, Stall> lost = new LinkedHashMap<>();
        int previous = -1;
        long last = start;
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof Event.ClockRead read) {
                long passed = times.of(read.reading()) - last;
                if (passed > 0 && !read.waited()) {
                    Stall stall = new Stall(stalls.where(previous, i), passed, 1);
                    lost.merge(
                            stall.where,
                            stall,
                            (old, next) -> new Stall(old.where, Math.max(old.longest, passed), old.count + 1));
                }
                last += passed;
                previous = i;
            }
        }
        return List.copyOf(lost.values());
    }

    private String where(int from, int to) {
        Optional<String> since = from < 0 ? Optional.empty() : reader(from);
        Optional<String> until = reader(to);
        if (since.isPresent() && until.isPresent()) {
            return since.equals(until)
                    ? "between two calls of " + since.get()
                    : "between " + since.get() + " and " + until.get();
        }
        return until.map(call -> "before " + call)
                .or(() -> since.map(call -> "after " + call))
                .or(() -> firstCallback(from + 1, to).map(callback -> "while the " + callback + " runs"))
                .or(() -> firstCallback(to, events.size()).map(callback -> "before the " + callback + " runs"))
                .orElse("at the end");
    }

    /** The call that read the clock, if it was the program's. */
    private Optional<String> reader(int position) {
        Site site = ((Event.ClockRead) events.get(position)).site();
        return Optional.of(new Label(site.what(), "", site.place()))
                .filter(label -> label.place().isKnown())
                .map(names::of);
    }

    private Optional<String> firstCallback(int from, int to) {
        return events.subList(from, to).stream()
                .flatMap(event -> Explanation.called(event).stream())
                .filter(label -> label.place().isKnown())
                .findFirst()
                .map(names::of);
    }
}
