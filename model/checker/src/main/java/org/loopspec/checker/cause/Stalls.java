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

    /** The milliseconds lost at each place, in order. A place is a phrase such as "before the immediate (line 2)". */
    static Map<String, Long> of(List<Event> events, Times times, SourceNames names) {
        Stalls stalls = new Stalls(events, names);
        Map<String, Long> lost = new LinkedHashMap<>();
        int previous = -1;
        long last = 0;
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof Event.ClockRead read) {
                long passed = times.of(read.reading()) - last;
                if (passed > 0 && !read.waited()) {
                    lost.merge(stalls.where(previous, i), passed, Long::sum);
                }
                last += passed;
                previous = i;
            }
        }
        return lost;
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
