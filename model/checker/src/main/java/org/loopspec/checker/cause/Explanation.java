package org.loopspec.checker.cause;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.loopspec.Schedule;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.replay.UsualRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Shortcut;
import org.loopspec.checker.run.Subject;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.time.Times;
import org.loopspec.runtime.wording.ChoiceWording;

/** Says in plain words what a run needs, that the usual run does not have. */
public final class Explanation {
    private static final int MOST_OF_A_KIND = 3;

    private Explanation() {}

    /** Clauses: first where the order of callbacks parts from the usual one, and then why. */
    public static List<String> of(Subject subject, Schedule schedule, Path entry) {
        SourceNames names = new SourceNames(entry);
        List<Event> usual = new ArrayList<>();
        Witness usualRun = UsualRun.of(subject, usual::add);
        List<Event> events = ScheduledRun.trace(subject, schedule, false).events();
        List<String> clauses = new ArrayList<>();
        int parting = part(usual, events, names, clauses);
        List<String> reasons = new ArrayList<>(longest(Stalls.of(events, new Times(schedule.moves()), names)));
        reasons.addAll(unusualChoices(events, names));
        if (reasons.isEmpty() && schedule.moves().stream().anyMatch(Times.Move::wallAhead)) {
            reasons.add("the clock that the program reads ticks 1 ms before the loop's own");
        }
        if (reasons.isEmpty() && !schedule.toString().equals(usualRun.schedule().toString())) {
            lastClockChoice(events.subList(0, parting))
                    .ifPresent(wording -> reasons.add("the code runs faster than usual, so " + wording));
        }
        clauses.addAll(reasons);
        return clauses;
    }

    /** Words the first difference in the order of callbacks, and gives its place among the events. */
    private static int part(List<Event> usual, List<Event> events, SourceNames names, List<String> clauses) {
        Iterator<Label> expected =
                usual.stream().flatMap(event -> called(event).stream()).iterator();
        for (int i = 0; i < events.size() && expected.hasNext(); i++) {
            Optional<Label> label = called(events.get(i));
            Label other = label.isPresent() ? expected.next() : null;
            if (other != null && !names.of(other).equals(names.of(label.get()))) {
                if (!isThrow(label.get()) && !isThrow(other)) {
                    clauses.add("the " + names.of(label.get()) + " runs at the point where the " + names.of(other)
                            + " usually does");
                }
                return i;
            }
        }
        return events.size();
    }

    /** A throw in one run alone is an effect, and says nothing of the order of callbacks. */
    private static boolean isThrow(Label label) {
        return label.kind().equals("uncaught exception") || label.kind().equals("unhandled rejection");
    }

    static Optional<Label> called(Event event) {
        return event instanceof Event.Called called
                ? Optional.of(called.callback().label())
                : Optional.empty();
    }

    private static List<String> longest(Map<String, Long> stalls) {
        List<String> longest = stalls.keySet().stream()
                .sorted(Comparator.comparingLong(where -> -stalls.getOrDefault(where, 0L)))
                .limit(MOST_OF_A_KIND)
                .toList();
        List<String> clauses = new ArrayList<>();
        stalls.forEach((where, millis) -> {
            if (longest.contains(where)) {
                clauses.add((millis == 1 ? "the clock ticks (1 ms) " : "a stall of " + millis + " ms comes ") + where);
            }
        });
        return abridged(clauses, stalls.size(), "shorter stall");
    }

    /**
     * A choice is worth names if it takes neither the usual option nor the oldest thing waiting. One line's I/O is named
     * once, however many of its trips overtake others.
     */
    private static List<String> unusualChoices(List<Event> events, SourceNames names) {
        Map<String, String> unusual = new LinkedHashMap<>();
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof Event.Chose chose
                    && !chose.choice().isClock()
                    && chose.option() != 0
                    && chose.option() != Shortcut.covering(chose.choice())) {
                Optional<Label> chosen = events.subList(i, events.size()).stream()
                        .flatMap(event -> called(event).stream())
                        .findFirst()
                        .filter(label -> ChoiceWording.of(chose).startsWith(label.text()));
                if (chosen.isPresent() && chose.choice().kind().equals("io")) {
                    unusual.putIfAbsent(
                            chosen.get().place().toString(),
                            names.of(chosen.get()) + " finishes before I/O that began earlier");
                } else {
                    unusual.putIfAbsent(
                            ChoiceWording.of(chose),
                            chosen.map(label -> names.within(ChoiceWording.of(chose), label))
                                    .orElse(ChoiceWording.of(chose)));
                }
            }
        }
        return abridged(List.copyOf(unusual.values()), unusual.size(), "other choice");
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
                return Optional.of(ChoiceWording.of(chose));
            }
        }
        return Optional.empty();
    }
}
