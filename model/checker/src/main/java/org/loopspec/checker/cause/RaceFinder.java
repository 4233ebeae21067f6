package org.loopspec.checker.cause;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.loopspec.Race;
import org.loopspec.Race.Access;
import org.loopspec.Race.Resource;
import org.loopspec.checker.cause.Footprints.Comparison;
import org.loopspec.checker.cause.Footprints.FileUse;
import org.loopspec.checker.cause.Footprints.Turn;
import org.loopspec.checker.cause.Footprints.Use;
import org.loopspec.runtime.engine.FileObserver;

/** Finds the operations that conflict, and that come in one order in a failing run and in the other in a passing one. */
final class RaceFinder {
    /** A race, and how much it is likely to explain. */
    private record Candidate(Race race, int weight, int position) {}

    /** A pair whose order differs in both runs is surer than one of which a run has only half. */
    private static final int BOTH_IN_BOTH = 2;

    /** What the last turn of the failing run looked at is nearest to the failure. */
    private static final int SEEN_LAST = 3;

    /** Two turns that change something in the same line, as they do a counter, mostly commute. */
    private static final int SAME_CHANGE = -4;

    /** A turn went another way so soon after it read what is raced for. */
    private static final int DECIDES_AT_ONCE = 6;

    private static final int DECIDES_SOON = 3;
    private static final int SOON = 12;

    /** Two system calls that gave the same in both runs, and of which only one changes a file's contents. */
    private static final int NO_EFFECT_SEEN = -8;

    private static final int BUFFER = 8;
    private static final int FILE = 6;
    private static final int TIMER = 7;
    private static final int CLOCK = 12;

    private final Footprints failing;
    private final Footprints passing;
    private final Map<Integer, Integer> partings;
    private final CallbackIds ids;
    private final Path folder;
    private final List<Candidate> candidates = new ArrayList<>();

    private RaceFinder(Footprints failing, Footprints passing, CallbackIds ids, Path folder) {
        this.failing = failing;
        this.passing = passing;
        this.partings = failing.trails.partings(passing.trails);
        this.ids = ids;
        this.folder = folder;
    }

    /** One race for each thing that is raced for, the likeliest cause first. Paths are told from the folder. */
    static List<Race> between(Footprints failing, Footprints passing, CallbackIds ids, Path folder) {
        RaceFinder finder = new RaceFinder(failing, passing, ids, folder);
        for (Footprints run : List.of(failing, passing)) {
            run.memory.values().forEach(uses -> finder.inMemory(run, uses));
            finder.onDisk(run);
            finder.ofTimers(run);
        }
        finder.ofTheClock();
        finder.ofOrder();
        Map<String, Race> races = new LinkedHashMap<>();
        finder.candidates.stream()
                .sorted(Comparator.comparing(Candidate::weight).reversed().thenComparing(Candidate::position))
                .forEach(candidate -> races.putIfAbsent(candidate.race.what(), candidate.race));
        return List.copyOf(races.values());
    }

    private Footprints other(Footprints run) {
        return run.equals(failing) ? passing : failing;
    }

    /** Whether the other run has the later turn, without the earlier one before it. */
    private boolean isReversed(Footprints run, Turn earlier, Turn later) {
        Turn first = other(run).turns.get(earlier.id());
        Turn second = other(run).turns.get(later.id());
        return second != null
                && !run.isOfTheExit(later)
                && (first == null || first.position() > second.position())
                && !ids.leadsTo(earlier.id(), later.id());
    }

    private void inMemory(Footprints run, List<Use> uses) {
        boolean isSeenLast = run.equals(failing)
                && uses.stream()
                        .anyMatch(use -> !use.access().writes() && use.turn().equals(failing.lastWorking()));
        for (int i = 0; i < uses.size(); i++) {
            Use earlier = uses.get(i);
            for (Use later : uses.subList(i + 1, uses.size())) {
                if (conflict(earlier, later)
                        && isNamed(earlier, later)
                        && isReversed(run, earlier.turn(), later.turn())
                        // What follows a `Promise.all` moves to whichever turn comes last, and so keeps its order.
                        && !other(run).keepsOrder(run, earlier, later)) {
                    boolean isSameChange = changesAt(uses, earlier)
                            && changesAt(uses, later)
                            && earlier.access().place().equals(later.access().place());
                    int weight = (isSeenLast ? SEEN_LAST : 0)
                            + (isSameChange ? SAME_CHANGE : 0)
                            + Math.max(decisiveness(earlier), decisiveness(later))
                            + (earlier.name().equals(Footprints.BUFFER) ? BUFFER : 0);
                    String name = nameOf(earlier, later);
                    add(run, Resource.MEMORY, name, earlier, later, weight);
                }
            }
        }
    }

    private int decisiveness(Use use) {
        int distance = partings.getOrDefault(use.turn().id(), -1) - use.statement();
        if (use.access().writes() || distance < 0 || distance > SOON) {
            return 0;
        }
        return distance <= 1 ? DECIDES_AT_ONCE : DECIDES_SOON;
    }

    /** The writer's spelling is preferred, unless it is that of a built-in such as {@code Object}, which was given the thing. */
    private static String nameOf(Use earlier, Use later) {
        boolean isEarliers = !isTelling(later) || (earlier.access().writes() && isTelling(earlier));
        return isEarliers && !earlier.name().isEmpty() ? earlier.name() : later.name();
    }

    private static boolean isTelling(Use use) {
        return !Set.of("", "Object", "Reflect", "JSON", "Array").contains(use.name());
    }

    private static boolean conflict(Use earlier, Use later) {
        return (earlier.access().writes() || later.access().writes()) && !(earlier.commutes() && later.commutes());
    }

    private static boolean isNamed(Use earlier, Use later) {
        return !(earlier.name() + later.name()).isEmpty()
                && earlier.access().place().isKnown()
                && later.access().place().isKnown();
    }

    /** Whether a use's turn both reads and writes the location in that line. */
    private static boolean changesAt(List<Use> uses, Use use) {
        return uses.stream()
                .anyMatch(twin -> twin.turn().equals(use.turn())
                        && twin.access().writes() != use.access().writes()
                        && twin.access().place().equals(use.access().place()));
    }

    private void onDisk(Footprints run) {
        for (int i = 0; i < run.files.size(); i++) {
            FileUse earlier = run.files.get(i);
            for (FileUse later : run.files.subList(i + 1, run.files.size())) {
                boolean overlaps =
                        earlier.path().startsWith(later.path()) || later.path().startsWith(earlier.path());
                if (overlaps
                        && conflict(earlier.use(), later.use())
                        && isReversed(run, earlier.use().turn(), later.use().turn())) {
                    Path path = earlier.use().access().writes() ? earlier.path() : later.path();
                    String name = (path.startsWith(folder) && !path.equals(folder) ? folder.relativize(path) : path)
                            .toString();
                    add(
                            run,
                            Resource.FILE,
                            name,
                            earlier.use(),
                            later.use(),
                            FILE
                                    - (earlier.path().equals(later.path()) ? 0 : 1)
                                    + (hasEffect(earlier.use(), later.use()) ? 0 : NO_EFFECT_SEEN));
                }
            }
        }
    }

    private boolean hasEffect(Use earlier, Use later) {
        return Stream.of(earlier, later)
                        .map(use -> use.turn().id())
                        .anyMatch(id -> !Objects.equals(failing.replies.get(id), passing.replies.get(id)))
                || Stream.of(earlier, later)
                        .allMatch(use -> use.access().writes()
                                && !FileObserver.OPENED.equals(
                                        failing.replies.get(use.turn().id())));
    }

    /** A timer that one run clears, and that fires in the other. */
    private void ofTimers(Footprints run) {
        run.cancellations.forEach((id, clearing) -> {
            Turn fired = other(run).turns.get(id);
            if (fired != null
                    && isReversed(run, clearing.turn(), fired)
                    && clearing.access().place().isKnown()) {
                add(
                        run,
                        Resource.TIMER,
                        "the " + fired.beginning().action(),
                        clearing,
                        new Use(fired, fired.beginning()),
                        TIMER);
            }
        });
    }

    /** The first comparison of the clock that goes another way, if all before it was the same. */
    private void ofTheClock() {
        for (int i = 0; i < Math.min(failing.comparisons.size(), passing.comparisons.size()); i++) {
            Comparison comparison = failing.comparisons.get(i);
            if (!comparison.finding().equals(passing.comparisons.get(i).finding())) {
                if (comparison.turn().position() < parting()) {
                    Race race = new Race(Resource.CLOCK, "the clock", comparison.earlier(), comparison.later());
                    candidates.add(new Candidate(race, CLOCK, comparison.turn().position()));
                }
                return;
            }
        }
    }

    /** The position of the first turn that differs. */
    private int parting() {
        Iterator<Integer> theirs = passing.turns.keySet().iterator();
        return (int) failing.turns.keySet().stream()
                .takeWhile(id -> theirs.hasNext() && theirs.next().equals(id))
                .count();
    }

    /** If nothing with a name is raced for, the first two callbacks that change places are all that can be said. */
    private void ofOrder() {
        int parting = parting();
        Optional<Turn> first = failing.turns.values().stream()
                .skip(parting)
                .filter(RaceFinder::isKnown)
                .findFirst();
        Optional<Turn> second = first.flatMap(early -> passing.turns.values().stream()
                .skip(parting)
                .filter(turn -> isKnown(turn) && turn.id() != early.id())
                .findFirst());
        if (candidates.isEmpty() && second.isPresent()) {
            Race race = new Race(
                    Resource.ORDER,
                    "the order of two callbacks",
                    first.get().beginning(),
                    second.get().beginning());
            candidates.add(new Candidate(race, 0, parting));
        }
    }

    private static boolean isKnown(Turn turn) {
        return turn.beginning().place().isKnown();
    }

    private Access shown(Use use) {
        return failing.changes(use) || passing.changes(use) ? Footprints.as(use.access(), true) : use.access();
    }

    private void add(Footprints run, Resource resource, String what, Use earlier, Use later, int weight) {
        Race race = run.equals(failing)
                ? new Race(resource, what, shown(earlier), shown(later))
                : new Race(resource, what, shown(later), shown(earlier));
        boolean bothInBoth = other(run).turns.containsKey(earlier.turn().id());
        candidates.add(new Candidate(
                race, weight + (bothInBoth ? BOTH_IN_BOTH : 0), later.turn().position()));
    }
}
