package org.loopspec;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The outputs of a program: the usual one first, then by lag. They are all of them only if the search is complete. */
public record Outcomes(List<Outcome> all, Coverage coverage) {
    public boolean complete() {
        return coverage.complete();
    }

    public Optional<Outcome> usual() {
        return all.isEmpty() || !all.get(0).usual() ? Optional.empty() : Optional.of(all.get(0));
    }

    /** The distinct standard outputs, in order. */
    public Set<String> stdouts() {
        Set<String> stdouts = new LinkedHashSet<>();
        for (Outcome outcome : all) {
            stdouts.add(outcome.stdout());
        }
        return stdouts;
    }
}
