package org.loopspec;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Ending;

/**
 * All that can be seen of a run from outside. A run without end shows its output up to the end of its first round.
 *
 * @param hangs whether the host ran out of work while some that the top level started was unfinished
 */
public record Output(String stdout, String stderr, Ending ending, boolean hangs) {
    /** An output that leaves no work unfinished. */
    public Output(String stdout, String stderr, Ending ending) {
        this(stdout, stderr, ending, false);
    }

    /** The lines of standard output. */
    public List<String> lines() {
        return stdout.lines().toList();
    }

    // Spelled out, because the generated methods of records are slow to start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Output that
                && stdout.equals(that.stdout)
                && stderr.equals(that.stderr)
                && ending.equals(that.ending)
                && hangs == that.hangs;
    }

    @Override
    public int hashCode() {
        return (stdout.hashCode() * 31 + stderr.hashCode()) * 31 + ending.hashCode();
    }
}
