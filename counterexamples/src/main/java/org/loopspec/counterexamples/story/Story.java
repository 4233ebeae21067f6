package org.loopspec.counterexamples.story;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.Source;
import org.loopspec.Trace;
import org.loopspec.counterexamples.Phrases;
import org.loopspec.loop.Ending;

/**
 * A trace as it is told to a person. The step table, the diagram and the stepper all show this, and nothing else.
 *
 * @param lanes the titles of the host's queues, in its own order
 * @param stepsLeftOut how many steps of a very long trace come after the last scene
 */
public record Story(Trace trace, Names names, List<Scene> scenes, List<String> lanes, int stepsLeftOut) {
    public static Story of(Trace trace, Source entry) {
        return new Narrator(trace, new Names(entry)).tell();
    }

    public List<Beat> beats() {
        return scenes.stream().flatMap(scene -> scene.beats().stream()).toList();
    }

    /** A sentence for each thing that is still to be said once the last scene is over. */
    public List<String> epilogue() {
        List<String> sentences = new ArrayList<>();
        if (stepsLeftOut > 0) {
            sentences.add("The run goes on for " + Phrases.count(stepsLeftOut, "more step") + ".");
        }
        Ending ending = trace.output().ending();
        if (stepsLeftOut > 0
                || scenes.isEmpty()
                || scenes.get(scenes.size() - 1).last().kind() != Beat.Kind.END) {
            sentences.add("It " + Phrases.ending(ending) + ".");
        }
        if (ending.kind() == Ending.Kind.EXITED) {
            trace.unresumed().stream()
                    .distinct()
                    .forEach(place -> sentences.add("The await at line " + names.of(place) + " never resumed."));
        }
        return sentences;
    }
}
