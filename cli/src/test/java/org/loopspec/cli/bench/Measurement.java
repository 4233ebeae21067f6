package org.loopspec.cli.bench;

import static org.loopspec.cli.bench.Table.figure;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one process took.
 *
 * @param failure why it gave no answer, or empty if it did. Its time is then only a lower bound.
 */
record Measurement(double seconds, double cpuSeconds, double megabytes, String output, String failure) {
    boolean answered() {
        return failure.isEmpty();
    }

    String time() {
        String time = seconds < 1 ? figure(seconds * 1000) + " ms" : figure(seconds) + " s";
        return answered() ? time : failure + " after " + time;
    }

    /** How many times as long this took as the other. */
    String over(Measurement other) {
        if (!answered() && !other.answered()) {
            return "neither answers";
        }
        return (!answered() ? "over " : !other.answered() ? "under " : "") + figure(seconds / other.seconds);
    }

    boolean takesAtMost(double times, Measurement other) {
        return answered() && seconds <= times * other.seconds;
    }

    /** The number that the output gives in the pattern's first group. */
    OptionalLong count(String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(output);
        return matcher.find() ? OptionalLong.of((long) Double.parseDouble(matcher.group(1))) : OptionalLong.empty();
    }

    static String shown(OptionalLong count) {
        return count.isPresent() ? String.format(Locale.ROOT, "%,d", count.getAsLong()) : "";
    }
}
