package org.loopspec.counterexamples.story;

import org.loopspec.loop.Label;

/** Explains the promise jobs that no line of the program asks for, each of which takes a place in the queue. */
final class HiddenJobs {
    private HiddenJobs() {}

    /** Why this callback exists, or the empty string if the program plainly scheduled it. */
    static String explain(Label label, boolean ranProgram) {
        return switch (label.kind()) {
            case "thenable job" ->
                "a promise was resolved with another promise or thenable; this job only calls its then()";
            case "promise pass-through" ->
                "no handler was given for this result; this job only hands it to the next promise";
            case "promise reaction", "await" ->
                ranProgram ? "" : "the engine's own handler; it only passes a result on to a promise that waits for it";
            default -> "";
        };
    }
}
