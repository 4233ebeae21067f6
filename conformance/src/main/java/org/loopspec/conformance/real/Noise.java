package org.loopspec.conformance.real;

import java.util.List;
import java.util.stream.Collectors;

/**
 * The random pauses of one run.
 *
 * @param seed from 1 to 2^31 - 2
 * @param millis the lengths around which a pause is drawn; with none, the program runs undisturbed
 */
public record Noise(int seed, List<Long> millis) {
    public static final Noise NONE = new Noise(1, List.of());

    /** The numbers, as the scripts read them. */
    String text() {
        return seed + millis.stream().map(length -> " " + length).collect(Collectors.joining());
    }
}
