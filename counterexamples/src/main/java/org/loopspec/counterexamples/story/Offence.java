package org.loopspec.counterexamples.story;

import java.util.List;
import java.util.Optional;
import org.loopspec.Claim;
import org.loopspec.Loopspec;
import org.loopspec.Verdict;
import org.loopspec.runtime.engine.Embedding;

/** Finds the step at which a run breaks a claim. */
public final class Offence {
    private Offence() {}

    /** The step, from 1. It is the last one told, if the offence comes later. */
    public static int step(Loopspec program, Story story, Claim claim, Verdict.Reason reason) {
        List<Beat> beats = story.beats();
        Optional<Beat> beat = switch (reason) {
            case ORDER -> claim instanceof Claim.Before before ? printing(beats, before.second()) : Optional.empty();
            case SECOND_OUTPUT ->
                Parting.of(story, Parting.usualRun(program)).map(parting -> beats.get(parting.beat()));
            case REPORTED_ERROR ->
                beats.stream()
                        .filter(b -> b.kind() == Beat.Kind.NOTE && b.text().startsWith(Embedding.UNCAUGHT))
                        .findFirst();
            case ENDING, HANG -> Optional.empty();
        };
        return beat.orElse(beats.get(beats.size() - 1)).step();
    }

    private static Optional<Beat> printing(List<Beat> beats, String line) {
        return beats.stream()
                .filter(beat -> beat.prints() && beat.text().lines().anyMatch(line::equals))
                .findFirst();
    }
}
