package org.loopspec.counterexamples.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.loopspec.Loopspec;
import org.loopspec.Schedule;
import org.loopspec.Source;
import org.loopspec.Trace;
import org.loopspec.TracedRun;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.loop.Ending;
import org.loopspec.loop.time.Times;

/**
 * A trace as it is told to a person. The step table, the diagram and the stepper all show this, and nothing else.
 *
 * @param lanes the titles of the host's queues, in its own order
 * @param whole false if the run goes on past the last scene, being too long to tell or to compute
 */
public record Story(Trace trace, Names names, List<Scene> scenes, List<String> lanes, boolean whole) {
    public static final int MOST_STEPS = 30_000;

    public static Story of(Loopspec program, Schedule schedule) {
        return of(new TracedRun(schedule, program.trace(schedule, MOST_STEPS)), program.source());
    }

    public static Story ofUsualRun(Loopspec program) {
        return of(program.usualTrace(MOST_STEPS), program.source());
    }

    private Ending ending() {
        return trace.output().ending();
    }

    public static Story of(TracedRun run, Source entry) {
        return new Narrator(
                        run.trace(),
                        new Names(entry),
                        Optional.of(new Times(run.schedule().moves())))
                .tell();
    }

    /** The story of a trace that stands for runs at many times, so that its timers have no due times. */
    public static Story of(Trace trace, Source entry) {
        return new Narrator(trace, new Names(entry), Optional.empty()).tell();
    }

    public List<Beat> beats() {
        return scenes.stream().flatMap(scene -> scene.beats().stream()).toList();
    }

    /** A sentence for each thing that is still to be said once the last scene is over. */
    public List<String> epilogue() {
        if (!whole) {
            return List.of("The run goes on, but was followed no further.");
        }
        List<String> sentences = new ArrayList<>();
        if (scenes.isEmpty() || scenes.get(scenes.size() - 1).last().kind() != Beat.Kind.END) {
            sentences.add("From here on it " + Phrases.ending(ending()) + ".");
        }
        if (ending().kind() == Ending.Kind.EXITED) {
            trace.unresumed().stream()
                    .distinct()
                    .forEach(place -> sentences.add("The await at line " + names.of(place) + " never resumed."));
        }
        return sentences;
    }
}
