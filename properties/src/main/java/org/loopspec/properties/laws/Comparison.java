package org.loopspec.properties.laws;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import org.loopspec.properties.runs.Behaviour;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Line;
import org.loopspec.properties.runs.Occasion;

/** Compares what two explorations can show, and finds the run that tells them apart. */
final class Comparison {
    private Comparison() {}

    static Finding same(Exploration one, Exploration other) {
        Optional<Set<Behaviour>> ones = one.behaviours();
        Optional<Set<Behaviour>> others = other.behaviours();
        if (ones.isEmpty() || others.isEmpty()) {
            return new Finding.Vacuous();
        }
        return beyond(one, ones.get(), other, others.get())
                .or(() -> beyond(other, others.get(), one, ones.get()))
                .orElse(new Finding.Held());
    }

    /** A run of the exploration that behaves as none of the allowed ones do, marked where it leaves the last. */
    static Optional<Finding> beyond(
            Exploration exploration, Set<Behaviour> own, Exploration rival, Set<Behaviour> allowed) {
        if (allowed.containsAll(own)) {
            return Optional.empty();
        }
        History run = exploration.runs().stream()
                .filter(candidate -> !allowed.contains(Behaviour.of(candidate)))
                .min(Comparator.comparingInt(
                        candidate -> candidate.trace().steps().size()))
                .orElseThrow(() -> new IllegalStateException("the search gives an output that no walked run does"));
        int shared = allowed.stream()
                .mapToInt(Behaviour.of(run)::linesSharedWith)
                .max()
                .orElse(0);
        Optional<Line> line = run.lines().skip(shared).findFirst();
        int time = line.map(Line::time).orElse(Occasion.NEVER);
        boolean isSameText = rival.program().equals(exploration.program());
        String other = isSameText ? "no run with more lag" : "no run of the other program";
        String complaint = line.map(printed -> printed + " is printed, and " + other + " gets to that statement next")
                .orElse("the run ends, and " + other + " ends like this");
        return Optional.of(new Finding.Broken(
                run, run.stepIndex(time), complaint, isSameText ? Optional.empty() : Optional.of(rival)));
    }
}
