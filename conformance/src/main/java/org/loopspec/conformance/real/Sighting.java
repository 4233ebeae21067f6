package org.loopspec.conformance.real;

import org.loopspec.Output;

/** What one run printed to standard output, and its exit status, which for a page is 0. */
public record Sighting(String stdout, int exit) {
    public static Sighting of(Output output) {
        return new Sighting(output.stdout(), output.ending().status());
    }
}
