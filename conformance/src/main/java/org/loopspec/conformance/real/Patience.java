package org.loopspec.conformance.real;

import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * How long to wait for a run. A page never says that it is done, so it is taken to be once it has been silent for long
 * enough. The model's outputs say how long that is: a slow machine must not make half an output look like a whole one.
 *
 * @param limit the longest that a run may take
 * @param usual how long a page usually goes on printing
 * @param outputs what the model lets a quiet page have printed after no click, after one, and so on
 */
public record Patience(Duration limit, Duration usual, List<Set<String>> outputs) {
    private static final Duration BEFORE_A_CLICK = Duration.ofMillis(150);
    private static final Duration IN_DOUBT = Duration.ofMillis(1500);
    /** A page that owes a line is given one part in so many of the limit. */
    private static final int PARTS = 4;

    /** How long a page that has had so many clicks, and has printed this, must be silent to count as quiet. */
    public Duration silence(int clicks, String output) {
        Set<String> known = outputs.get(clicks);
        boolean mayGoOn =
                known.stream().anyMatch(other -> other.length() > output.length() && other.startsWith(output));
        boolean mayEnd = known.contains(output);
        if (mayEnd && !mayGoOn) {
            return clicks == outputs.size() - 1 ? Duration.ZERO : usual.plus(BEFORE_A_CLICK);
        }
        Duration share = limit.dividedBy(PARTS);
        return usual.plus(mayGoOn && !mayEnd && share.compareTo(IN_DOUBT) > 0 ? share : IN_DOUBT);
    }
}
