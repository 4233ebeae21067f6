package org.loopspec;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.loopspec.loop.Place;

/**
 * The answer for one test of a {@link TestSuite}.
 *
 * @param name the titles of its suites and its own, joined by {@code " > "}; empty for a file that could not be loaded
 * @param reason the error of a test that is flaky or fails, or what a refused one lacks
 * @param place the line that a refusal is about, if it is known
 * @param coverage what was searched, if anything was
 * @param failure a run in which it fails
 */
public record TestResult(
        Path file,
        String name,
        Host host,
        Verdict verdict,
        String reason,
        Place place,
        Optional<Coverage> coverage,
        Optional<Failure> failure,
        Duration time) {
    /** What can be said of a test. */
    public enum Verdict {
        /** It passes on every schedule within the bounds. */
        HOLDS,
        /** It passes in the usual run, and fails or hangs in another. */
        FLAKY,
        /** It fails in the usual run. */
        FAILS,
        /** No failure was found within its budget. */
        INCONCLUSIVE,
        /** It needs something that is not modelled. */
        REFUSED,
        /** It is marked to be skipped. */
        SKIPPED;

        /** The word for it in answers. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A failing run; its cause, which is sought for a flaky test; and the test as a program that can replay it. */
    public record Failure(Outcome outcome, Cause cause, Loopspec test) {}
}
