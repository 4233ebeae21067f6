package org.loopspec.checker.replay;

import org.loopspec.Output;
import org.loopspec.Run;
import org.loopspec.Schedule;

/** A run, and the schedule that replays it. */
public record Witness(Run run, Schedule schedule) {
    public Output output() {
        return run.output();
    }

    public long lag() {
        return run.lagMs();
    }
}
