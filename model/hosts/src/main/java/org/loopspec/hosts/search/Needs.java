package org.loopspec.hosts.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.loopspec.Schedule;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.time.Times;

/** Says in plain words what a run needs, that the usual run does not have. */
public final class Needs {
    private static final int MOST_OF_A_KIND = 3;

    private record Stall(long millis, String text) {}

    private Needs() {}

    /** Clauses: first where the order of callbacks parts from the usual one, and then why. */
    public static List<String> of(Subject subject, Schedule schedule) {
        List<Event> usual = new ArrayList<>();
        Witness usualRun = UsualRun.of(subject, usual::add);
        List<Event> events = ScheduledRun.trace(subject, schedule, false).events();
        List<String> clauses = new ArrayList<>();
        int parting = part(usual, events, clauses);
        List<String> reasons = new ArrayList<>(stalls(events, new Times(schedule.moves())));
        reasons.addAll(unusualChoices(events));
        if (reasons.isEmpty() && !schedule.equals(usualRun.schedule())) {
            lastClockChoice(events.subList(0, parting))
                    .ifPresent(wording -> reasons.add("the code runs faster than usual, so " + wording));
        }
        clauses.addAll(reasons);
        return clauses;
    }

    /** Words the first difference in the order of callbacks, and gives its place among the events. */
    private static int part(List<Event> usual, List<Event> events, List<String> clauses) {
        Iterator<Label> expected =
                usual.stream().flatMap(event -> called(event).stream()).iterator();
        for (int i = 0; i < events.size() && expected.hasNext(); i++) {
            Optional<Label> label = called(events.get(i));
            Label other = label.isPresent() ? expected.next() : null;
            if (other != null && !other.equals(label.get())) {
                clauses.add("the " + label.get().text() + " runs where the " + other.text() + " usually does");
                return i;
            }
        }
        return events.size();
    }

    private static Optional<Label> called(Event event) {
        return event instanceof Event.Called called
                ? Optional.of(called.callback().label())
                : Optional.empty();
    }

    /** The longest times between two readings, other than waits. */
    private static List<String> stalls(List<Event> events, Times times) {
        List<Stall> stalls = new ArrayList<>();
        String since = "the start";
        long last = 0;
        for (Event event : events) {
            if (event instanceof Event.ClockRead read) {
                String here = new Label(read.site().what(), "", read.site().place()).text();
                long passed = times.of(read.reading()) - last;
                if (passed > 0 && !read.waited()) {
                    String what = passed == 1 ? "the clock ticks (1 ms)" : "a stall of " + passed + " ms comes";
                    stalls.add(new Stall(passed, what + " between " + since + " and " + here));
                }
                last += passed;
                since = here;
            }
        }
        List<Stall> longest = stalls.stream()
                .sorted(Comparator.comparingLong(stall -> -stall.millis))
                .limit(MOST_OF_A_KIND)
                .toList();
        return abridged(
                stalls.stream().filter(longest::contains).map(Stall::text).toList(), stalls.size(), "shorter stall");
    }

    /** A choice is worth naming if it takes neither the usual option nor the oldest thing waiting. */
    private static List<String> unusualChoices(List<Event> events) {
        List<String> unusual = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.Chose chose
                    && !chose.choice().isClock()
                    && chose.option() != 0
                    && chose.option() != chose.choice().covering()) {
                unusual.add(chose.wording());
            }
        }
        return abridged(
                unusual.stream().distinct().toList(),
                (int) unusual.stream().distinct().count(),
                "other choice");
    }

    private static List<String> abridged(List<String> clauses, int total, String noun) {
        List<String> shown = new ArrayList<>(clauses.subList(0, Math.min(clauses.size(), MOST_OF_A_KIND)));
        int rest = total - shown.size();
        if (rest > 0) {
            shown.add("and " + rest + " " + noun + (rest == 1 ? "" : "s"));
        }
        return shown;
    }

    private static Optional<String> lastClockChoice(List<Event> events) {
        for (int i = events.size() - 1; i >= 0; i--) {
            if (events.get(i) instanceof Event.Chose chose && chose.choice().isClock()) {
                return Optional.of(chose.wording());
            }
        }
        return Optional.empty();
    }
}
