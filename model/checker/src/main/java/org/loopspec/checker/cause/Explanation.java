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
import org.loopspec.loop.Agents;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.node.NodeLane;
import org.loopspec.loop.time.Times;
import org.loopspec.runtime.usual.UsualPace;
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
        Times times = new Times(schedule.moves());
        long start = subject.machine().start(UsualPace.clock()).clock().now().millis();
        List<String> reasons = new ArrayList<>(longest(Stalls.of(events, times, start, names)));
        reasons.addAll(unusualChoices(events, names));
        if (reasons.isEmpty() && schedule.moves().stream().anyMatch(Times.Move::wallAhead)) {
            reasons.add("the clock that the program reads ticks 1 ms before the loop's own");
        }
        if (reasons.isEmpty() && !schedule.toString().equals(usualRun.schedule().toString())) {
            lastClockChoice(events.subList(0, parting))
                    .ifPresent(wording -> reasons.add("the code runs faster than usual, so " + wording));
        }
        clauses.addAll(reasons);
        if (ThreadPoolSize.neededBy(events) > ThreadPoolSize.USUAL) {
            clauses.add(
                    0,
                    "the thread pool has more than its usual four threads, as with UV_THREADPOOL_SIZE="
                            + ThreadPoolSize.neededBy(events));
        }
        return clauses;
    }

    /** Words the first difference in the order of callbacks, and gives its place among the events. */
    private static int part(List<Event> usual, List<Event> events, SourceNames names, List<String> clauses) {
        Iterator<Event.Called> expected = usual.stream()
                .filter(Event.Called.class::isInstance)
                .map(Event.Called.class::cast)
                .iterator();
        boolean hasThrown = false;
        for (int i = 0; i < events.size() && expected.hasNext(); i++) {
            hasThrown = events.get(i) instanceof Event.Returned returned ? returned.threw() : hasThrown;
            if (events.get(i) instanceof Event.Called call) {
                Event.Called other = expected.next();
                String mine = names.of(call.callback().label());
                String theirs = names.of(other.callback().label());
                if (!mine.equals(theirs)) {
                    if (!hasThrown && isOfTheLoop(call) && isOfTheLoop(other)) {
                        clauses.add("the " + mine + " runs at the point where the " + theirs + " usually does");
                    }
                    return i;
                }
            }
        }
        return events.size();
    }

    /** An error or a microtask in one run alone is an effect, and says nothing of the order of callbacks. */
    private static boolean isOfTheLoop(Event.Called call) {
        return !call.lane().isOfTheDrain() && call.lane() != NodeLane.PROCESS;
    }

    static Optional<Label> called(Event event) {
        return event instanceof Event.Called called
                ? Optional.of(called.callback().label())
                : Optional.empty();
    }

    private static List<String> longest(List<Stalls.Stall> stalls) {
        List<Stalls.Stall> longest = stalls.stream()
                .sorted(Comparator.comparingLong(Stalls.Stall::longest).reversed())
                .limit(MOST_OF_A_KIND)
                .toList();
        return abridged(
                stalls.stream()
                        .filter(longest::contains)
                        .map(Stalls.Stall::text)
                        .toList(),
                stalls.size(),
                "shorter stall");
    }

    /**
     * A choice is worth naming if it takes neither the usual option nor the oldest thing waiting. One line's I/O is named
     * once, however many of its trips overtake others.
     */
    private static List<String> unusualChoices(List<Event> events, SourceNames names) {
        Map<String, String> unusual = new LinkedHashMap<>();
        for (Event event : events) {
            if (!(event instanceof Event.Chose chose)
                    || chose.choice().isClock()
                    || chose.option() == 0
                    || chose.option() == Shortcut.covering(chose.choice())) {
                continue;
            }
            if (chose.choice() instanceof LoopChoice.NextIo io && chose.option() < io.count()) {
                Label label = io.request(chose.option()).callback().label();
                unusual.putIfAbsent(
                        label.place().toString(), names.of(label) + " finishes before I/O that began earlier");
            } else if (chose.choice() instanceof LoopChoice.NextTask next
                    && next.tasks().get(chose.option()).agent() == Agents.MAIN) {
                String clause =
                        names.of(next.tasks().get(chose.option()).callback().label()) + " comes next";
                unusual.putIfAbsent(clause, clause);
            } else {
                unusual.putIfAbsent(ChoiceWording.of(chose), ChoiceWording.of(chose));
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
