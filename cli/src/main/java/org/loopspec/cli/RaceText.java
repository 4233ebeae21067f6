package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.loopspec.Loopspec;
import org.loopspec.Race;
import org.loopspec.Race.Access;
import org.loopspec.counterexamples.story.Names;
import org.loopspec.js.Site;
import org.loopspec.loop.Place;

/** The race that makes a run fail, for a person: one sentence, and then the two lines of source. */
final class RaceText {
    private static final int MOST_CALLERS = 3;
    private static final int LONGEST_LINE = 120;

    private final Loopspec program;
    private final Race race;

    private RaceText(Loopspec program, Race race) {
        this.program = program;
        this.race = race;
    }

    /** Prints the first race in full, and names the others. */
    static void print(PrintWriter out, Loopspec program, List<Race> races) {
        if (races.isEmpty()) {
            return;
        }
        RaceText text = new RaceText(program, races.get(0));
        List<String> lines = new ArrayList<>();
        text.callbacks()
                .ifPresentOrElse(
                        lead -> lines.addAll(List.of(lead, text.sentences().get(0))),
                        () -> lines.addAll(text.sentences()));
        text.addAccess("1. ", races.get(0).first(), lines);
        text.addAccess("2. ", races.get(0).second(), lines);
        for (Race other : races.subList(1, races.size())) {
            lines.add("Also: " + new RaceText(program, other).sentences().get(0));
        }
        OutcomeText.section(out, "Race:", lines);
        out.print("\n");
    }

    /** What races, and which order fails. */
    static String summary(Loopspec program, Race race) {
        return String.join(" ", new RaceText(program, race).sentences());
    }

    /** A package's own fields mean little to its users, so a race inside one is first told by its two callbacks. */
    private Optional<String> callbacks() {
        boolean isInside = Stream.of(race.first(), race.second())
                .allMatch(access ->
                        Site.isLibrary(access.place().file()) && access.after().isPresent());
        if (race.resource() != Race.Resource.MEMORY || !isInside) {
            return Optional.empty();
        }
        String first = callback(race.first().after().orElseThrow());
        String second = callback(race.second().after().orElseThrow());
        return first.equals(second)
                ? Optional.empty()
                : Optional.of(
                        "It fails when " + first + " calls back before " + second + ". They meet inside a package:");
    }

    private static String callback(Access callback) {
        return "the " + callback.action() + " of " + brief(callback.place());
    }

    private List<String> sentences() {
        Access first = race.first();
        Access second = race.second();
        return switch (race.resource()) {
            case MEMORY ->
                List.of(
                        (race.what().contains(" ") ? race.what() : "`" + race.what() + "`") + " is " + verb(first)
                                + " at " + where(first, second) + secondUse() + ", in either order.",
                        failingOrder());
            case FILE ->
                List.of(
                        "`" + race.what() + "` is reached by " + call(first, second) + " and by " + call(second, first)
                                + ", in either order.",
                        failingOrder());
            case TIMER -> {
                boolean firesFirst = !first.action().isEmpty();
                Access timer = firesFirst ? first : second;
                Access clearing = firesFirst ? second : first;
                yield List.of(
                        "The " + timer.action() + " of " + where(timer, clearing) + " may fire before "
                                + where(clearing, timer) + " clears it, or not.",
                        "It fails when it " + (firesFirst ? "fires" : "is cleared") + " first.");
            }
            case CLOCK ->
                List.of(
                        "The clock is read at " + where(first, second) + " and again at " + where(second, first) + ".",
                        "Whether it fails depends on how much time passes between the two.");
            case ORDER ->
                List.of(
                        "The " + call(first, second) + " and the " + call(second, first)
                                + " call back in either order.",
                        failingOrder());
        };
    }

    /** Whether the two are the same line, reached in the same way. */
    private boolean areTwins() {
        Access first = race.first();
        Access second = race.second();
        return first.writes() == second.writes() && call(first, second).equals(call(second, first));
    }

    private String secondUse() {
        Access second = race.second();
        String verb = race.first().writes() == second.writes() ? "" : verb(second) + " ";
        return areTwins() ? " by two callbacks" : " and " + verb + "at " + where(second, race.first());
    }

    private String failingOrder() {
        return areTwins() ? "It fails in one of the two orders." : "It fails when " + firstInFull() + " goes first.";
    }

    private String firstInFull() {
        Access first = race.first();
        if (!first.action().isEmpty() && !first.action().equals(race.second().action())) {
            return first.action().replace(" '" + race.what() + "'", "");
        }
        boolean isPlain = first.writes() != race.second().writes();
        return (isPlain ? "the " + noun(first) + " at " : "") + where(first, race.second());
    }

    private String call(Access access, Access other) {
        return access.action().replace(" '" + race.what() + "'", "") + " at " + where(access, other);
    }

    /** A short place. If the other access has the same, the nearest caller that tells them apart is added. */
    private static String where(Access access, Access other) {
        String place = brief(access.place());
        return !access.place().equals(other.place())
                ? place
                : access.callers().stream()
                        .filter(caller -> !other.callers().contains(caller))
                        .findFirst()
                        .map(caller -> place + " (from " + brief(caller, access.place()) + ")")
                        .orElse(place);
    }

    private static String brief(Place place, Place near) {
        return place.file().equals(near.file()) ? "line " + place.line() : brief(place);
    }

    private static String brief(Place place) {
        int packaged = place.file().lastIndexOf("node_modules/");
        String file = packaged < 0
                ? Names.fileName(place.file())
                : place.file().substring(packaged + "node_modules/".length());
        return file + ":" + place.line();
    }

    private void addAccess(String number, Access access, List<String> lines) {
        List<Place> own = access.callers().stream()
                .filter(caller -> !Site.isLibrary(caller.file()))
                .toList();
        String callers = own.stream()
                .limit(MOST_CALLERS)
                .map(caller -> brief(caller, access.place()))
                .collect(Collectors.joining(", from "));
        String what = !access.action().isEmpty()
                ? access.action()
                : race.resource() == Race.Resource.TIMER ? "clearing" : noun(access);
        lines.add(number + what + " at " + Wording.place(access.place())
                + (own.isEmpty() ? "" : ", reached from " + callers));
        access.after().ifPresent(callback -> lines.add("   when " + callback(callback) + " has called back"));
        sourceAt(access.place()).ifPresent(source -> lines.add("     " + source));
        if (Site.isLibrary(access.place().file()) && !own.isEmpty()) {
            sourceAt(own.get(0)).ifPresent(source -> lines.add("   by way of " + brief(own.get(0)) + ": " + source));
        }
    }

    private Optional<String> sourceAt(Place place) {
        return program.sourceOf(place.file())
                .flatMap(text -> text.lines().skip(place.line() - 1L).findFirst())
                .map(String::strip)
                .map(line -> line.codePointCount(0, line.length()) > LONGEST_LINE
                        ? line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + " ..."
                        : line);
    }

    private static String verb(Access access) {
        return access.writes() ? "written" : "read";
    }

    static String noun(Access access) {
        return access.writes() ? "write" : "read";
    }
}
