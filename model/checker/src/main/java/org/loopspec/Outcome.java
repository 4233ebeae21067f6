package org.loopspec;

import java.util.List;
import org.loopspec.loop.Ending;

/**
 * One output that the host allows.
 *
 * @param lagMs the least lag that it needs, or with {@code lagIsLeast} false, a lag that is enough
 * @param usual whether an unhurried host gives it
 * @param schedule replays a run that gives it: the usual run, or else one of that lag
 */
public record Outcome(Output output, long lagMs, boolean lagIsLeast, boolean usual, Schedule schedule) {
    /** The same outcome, with another run that gives it. */
    public Outcome by(Schedule other) {
        return new Outcome(output, lagMs, lagIsLeast, usual, other);
    }

    public String stdout() {
        return output.stdout();
    }

    public List<String> lines() {
        return output.lines();
    }

    public Ending ending() {
        return output.ending();
    }
}
