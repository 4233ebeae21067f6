package org.loopspec.properties.laws;

import java.util.Optional;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.History;

/** What a law makes of one program. */
public sealed interface Finding {
    /** No run meets the law's premise. */
    record Vacuous() implements Finding {}

    record Held() implements Finding {}

    /**
     * A run breaks the law.
     *
     * @param step the offending step's index in the run's trace
     * @param rival the program that should have been able to do the same, if the law compares two
     */
    record Broken(History run, int step, String complaint, Optional<Exploration> rival) implements Finding {}
}
