package org.loopspec.counterexamples.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.loopspec.loop.Rule;

/**
 * One step of the loop. If the step calls a callback, the scene includes the steps that run it.
 *
 * @param firstStep counted from 1, like the last
 * @param idle whether it is bookkeeping: nothing of the program runs, and nothing is chosen
 * @param beats at least one
 */
public record Scene(int firstStep, int lastStep, String phase, Rule<?> rule, boolean idle, List<Beat> beats) {
    private static final int MOST_PHASES = 7;
    private static final Set<String> NOT_PHASES = Set.of("end of turn", "between tasks");

    public Beat last() {
        return beats.get(beats.size() - 1);
    }

    /** The beat at which the loop calls a callback. */
    public Optional<Beat> call() {
        return beats.stream().filter(beat -> beat.kind() == Beat.Kind.CALL).findFirst();
    }

    public boolean includes(int step) {
        return firstStep <= step && step <= lastStep;
    }

    /** Words for the idle scenes between two others, if they pass through more than one phase of their own. */
    public static Optional<String> passage(Scene before, List<Scene> idle, Scene after) {
        List<String> phases = new ArrayList<>();
        String last = before.phase;
        for (Scene scene : idle) {
            if (!scene.phase.equals(last)) {
                last = scene.phase;
                phases.add(last);
            }
        }
        if (!phases.isEmpty() && last.equals(after.phase)) {
            phases.remove(phases.size() - 1);
        }
        phases.removeAll(NOT_PHASES);
        if (phases.size() > MOST_PHASES) {
            return Optional.of("nothing runs in " + phases.size() + " phases");
        }
        return phases.size() > 1 ? Optional.of("nothing runs in " + String.join(" > ", phases)) : Optional.empty();
    }
}
