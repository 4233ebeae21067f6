package org.loopspec.conformance;

import java.util.List;
import java.util.Optional;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.conformance.real.Sighting;

/** What a real host printed in many runs, beside what the model allows. */
public record Observation(List<Row> rows, Coverage coverage) {
    /** How an output stands. */
    public enum Grade {
        SEEN("seen"),
        UNSEEN("allowed but unseen"),
        FORBIDDEN("seen but forbidden"),
        /** The search was not complete, and found no run with it. */
        UNDECIDED("seen, not decided");

        public final String words;

        Grade(String words) {
            this.words = words;
        }
    }

    /** One output, with the model's outcome of least lag that has it. */
    public record Row(Sighting output, Optional<Outcome> outcome, int runs, Grade grade) {}

    public List<Row> graded(Grade grade) {
        return rows.stream().filter(row -> row.grade == grade).toList();
    }
}
