package org.loopspec.checker;

import org.loopspec.Output;
import org.loopspec.Run;
import org.loopspec.Schedule;

/** A run, and the schedule that replays it. */
public record Witness(Run run, Schedule schedule) {
    Output output() {
        return run.output();
    }

    long lag() {
        return run.lagMs();
    }
}
