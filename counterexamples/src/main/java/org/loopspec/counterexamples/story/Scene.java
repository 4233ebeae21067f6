package org.loopspec.counterexamples.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.loopspec.loop.Rule;

/**
 * One step of the loop. If the step calls a callback, the scene includes the steps that run it.
 *
 * @param firstStep counted from 1, like the last
 * @param idle whether it is bookkeeping: nothing of the program runs, and nothing is chosen
 * @param beats at least one
 */
public record Scene(int firstStep, int lastStep, String phase, Rule<?> rule, boolean idle, List<Beat> beats) {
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

    /** Words for a stretch of idle scenes, if it passes through whole phases. */
    public static Optional<String> passage(List<Scene> idle) {
        List<String> phases = phases(idle);
        return phases.size() > 2
                ? Optional.of("idle through " + String.join(" > ", phases.subList(1, phases.size() - 1)))
                : Optional.empty();
    }

    private static List<String> phases(List<Scene> scenes) {
        List<String> phases = new ArrayList<>();
        for (Scene scene : scenes) {
            if (phases.isEmpty() || !phases.get(phases.size() - 1).equals(scene.phase)) {
                phases.add(scene.phase);
            }
        }
        return phases;
    }
}
