package org.loopspec.checker.replay;

import org.loopspec.Output;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.checker.run.Subject;

/**
 * A run, and the schedule that replays it.
 *
 * @param latency its longest wait for I/O, or 0 if it was found within the bound on that
 */
public record Witness(Run run, Schedule schedule, long latency) {
    public boolean isWithin(Subject subject) {
        return lag() <= subject.lag() && latency <= subject.options().latency().orElse(Long.MAX_VALUE);
    }

    public Output output() {
        return run.output();
    }

    public long lag() {
        return run.lagMs();
    }
}
