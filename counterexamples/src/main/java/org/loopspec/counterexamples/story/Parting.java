package org.loopspec.counterexamples.story;

import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where a run parts from the usual one.
 *
 * @param beat an index into the run's beats: the first effect that differs, or the choice that leads to it
 * @param usually what the usual run does there
 */
public record Parting(int beat, String usually) {
    private static final Set<Beat.Kind> EFFECTS = EnumSet.of(
            Beat.Kind.CALL, Beat.Kind.QUEUE, Beat.Kind.CANCEL, Beat.Kind.STDOUT, Beat.Kind.STDERR, Beat.Kind.END);

    /** Choices and waits alone do not count, since two runs often differ in those to no effect. */
    public static Optional<Parting> of(Story run, Story usual) {
        Iterator<Beat> expected = usual.beats().stream()
                .filter(beat -> EFFECTS.contains(beat.kind()))
                .iterator();
        List<Beat> beats = run.beats();
        int choice = -1;
        for (int i = 0; i < beats.size() && expected.hasNext(); i++) {
            Beat beat = beats.get(i);
            if (EFFECTS.contains(beat.kind())) {
                String usually = expected.next().sentence();
                if (!usually.equals(beat.sentence())) {
                    return Optional.of(new Parting(choice < 0 ? i : choice, usually.stripTrailing()));
                }
                choice = -1;
            } else if (beat.kind() == Beat.Kind.CHOICE && choice < 0) {
                choice = i;
            }
        }
        return Optional.empty();
    }
}
