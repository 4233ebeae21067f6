package org.loopspec.counterexamples.story;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.loopspec.Loopspec;

/**
 * Where a run parts from the usual one.
 *
 * @param beat an index into the run's beats: the choice that leads to the first effect that differs, or that effect
 * @param usually what the usual run does in place of that effect
 * @param atOnce whether no other effect comes between the beat and that one
 */
public record Parting(int beat, String usually, boolean atOnce) {
    private static final Set<Beat.Kind> EFFECTS = EnumSet.of(
            Beat.Kind.CALL, Beat.Kind.QUEUE, Beat.Kind.CANCEL, Beat.Kind.STDOUT, Beat.Kind.STDERR, Beat.Kind.END);

    /** The usual run as a replay of its schedule tells it, which has its choices about the clock too. */
    public static Story usualRun(Loopspec program) {
        return Story.of(program, program.usualTrace(Story.MOST_STEPS).schedule());
    }

    /**
     * Two runs often differ in their choices to no effect. So it finds the first effect that differs, and goes back
     * to the nearest choice that the usual run does not make between the same two effects.
     */
    public static Optional<Parting> of(Story run, Story usual) {
        List<Beat> ours = run.beats();
        List<Beat> theirs = usual.beats();
        int departure = -1;
        for (int from = 0, usualFrom = 0; ; ) {
            int effect = nextEffect(ours, from);
            int usualEffect = nextEffect(theirs, usualFrom);
            if (effect == ours.size() || usualEffect == theirs.size()) {
                return Optional.empty();
            }
            int choice = firstOtherChoice(ours.subList(from, effect), theirs.subList(usualFrom, usualEffect));
            departure = choice < 0 ? departure : from + choice;
            Beat expected = theirs.get(usualEffect);
            if (!isSame(ours.get(effect), expected)) {
                return Optional.of(new Parting(
                        departure < 0 ? effect : departure,
                        expected.sentence().stripTrailing(),
                        departure < 0 || departure >= from));
            }
            from = effect + 1;
            usualFrom = usualEffect + 1;
        }
    }

    private static int nextEffect(List<Beat> beats, int from) {
        int at = from;
        while (at < beats.size() && !EFFECTS.contains(beats.get(at).kind())) {
            at++;
        }
        return at;
    }

    private static int firstOtherChoice(List<Beat> ours, List<Beat> theirs) {
        List<String> made = new ArrayList<>();
        theirs.stream().filter(beat -> beat.kind() == Beat.Kind.CHOICE).forEach(beat -> made.add(beat.text()));
        for (int i = 0; i < ours.size(); i++) {
            if (ours.get(i).kind() == Beat.Kind.CHOICE
                    && !made.remove(ours.get(i).text())) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isSame(Beat one, Beat other) {
        return one.sentence().equals(other.sentence()) && one.place().equals(other.place());
    }
}
