package org.loopspec.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.loopspec.Coverage;
import org.loopspec.Excess;
import org.loopspec.Loopspec;
import org.loopspec.Options;
import org.loopspec.Outcome;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.explorer.Shortage;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Circumstances;

/** The phrases that the commands share. */
public final class Wording {
    static final String FULL_HEAP = "memory ran out at about "
            + (Runtime.getRuntime().maxMemory() >> 20) + " MB; give Java more with LOOPSPEC_OPTS=-Xmx<size>";

    /** How the paths under the working folder begin. */
    static final String HERE = Path.of("").toAbsolutePath() + File.separator;

    private Wording() {}

    /** For example "1 output" or "12,000 states". */
    public static String count(long number, String noun) {
        return Phrases.count(number, noun);
    }

    public static String lag(Outcome outcome) {
        return Phrases.lag(outcome);
    }

    /** How a run ends, or the empty string if it simply exits with status 0. */
    public static String ending(Ending ending) {
        return ending.equals(Ending.exited(0)) ? "" : Phrases.ending(ending);
    }

    static String stopped(Shortage shortage, Optional<Excess> excess) {
        return "the run was stopped: " + shortage(shortage, excess);
    }

    private static String shortage(Shortage shortage, Optional<Excess> excess) {
        return switch (shortage) {
            case STATES -> "it reached the limit on states (--max-states)";
            case STEPS -> "it reached the limit on steps (--timeout lets a search go on, and --until cuts a run short)";
            case TIMEOUT -> "its time was up (--timeout)";
            case OUTCOMES -> "it reached the limit on outputs (--max-outcomes)";
            case MEMORY -> excess.map(Wording::excess).orElse(FULL_HEAP);
            case INTERRUPT -> "it was interrupted";
        };
    }

    private static String excess(Excess excess) {
        Place place = excess.place();
        return excess.what() + (place.isKnown() ? ", at " + place(place) : "");
    }

    /** For example "lib/pool.js:12". */
    public static String place(Place place) {
        return shortPath(place.file()) + ":" + place.line();
    }

    /** Why a search is not complete, and what it assumes, a sentence to a line. */
    public static String gaps(Coverage coverage) {
        StringBuilder text = new StringBuilder();
        if (coverage.stoppedBy().isPresent()) {
            text.append("The search stopped after " + count(coverage.states(), "state") + ": "
                    + shortage(coverage.stoppedBy().get(), coverage.excess()) + ".\n");
        }
        if (coverage.completeUpToLagMs().isPresent()) {
            text.append("It is complete up to " + coverage.completeUpToLagMs().getAsLong() + " ms of lag.\n");
        }
        if (coverage.completeUpToDepartures().isPresent()) {
            int departures = coverage.completeUpToDepartures().getAsInt();
            text.append("It covers "
                    + (departures == 0
                            ? "the usual schedule"
                            : "every schedule with up to " + count(departures, "departure") + " from the usual one")
                    + (coverage.randomRuns() == 0 ? "" : ", and " + count(coverage.randomRuns(), "random schedule"))
                    + ".\n");
        }
        List<String> picked = coverage.sampled().stream()
                .filter(value -> !value.startsWith(Circumstances.WITHHELD))
                .toList();
        if (!picked.isEmpty()) {
            text.append("Only some values were tried for " + String.join(" and ", picked) + ".\n");
        }
        coverage.withheld().forEach(name -> text.append("The program " + withheld(name) + ".\n"));
        coverage.assumed().forEach(what -> text.append("It assumes " + what + ".\n"));
        return text.toString();
    }

    static String withheld(String variable) {
        return visible("reads " + variable + ", which is set here and was not passed; add --env " + quoted(variable));
    }

    /** For example "quiz.js on node24, within 5 ms of lag". */
    public static String subject(String file, Loopspec program) {
        Options options = program.options();
        return visible(file) + " on " + options.host().id()
                + (options.lag().isPresent() ? ", within " + options.lag().getAsLong() + " ms of lag" : "")
                + (options.latency().isPresent()
                        ? ", with I/O within " + options.latency().getAsLong() + " ms"
                        : "")
                + (options.until().isPresent() ? ", until " + options.until().getAsLong() + " ms" : "");
    }

    /** A program's text for a terminal: control characters are shown, not obeyed. */
    public static String visible(String text) {
        return Phrases.visible(text);
    }

    /** A word for a POSIX shell. */
    public static String quoted(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** A path from the working folder, if it is under it. */
    public static String shortPath(String path) {
        return path.startsWith(HERE) ? path.substring(HERE.length()) : path;
    }
}
