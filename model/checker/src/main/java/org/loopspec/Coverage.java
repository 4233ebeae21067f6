package org.loopspec;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.loopspec.explorer.Shortage;
import org.loopspec.runtime.engine.Circumstances;

/**
 * How much of what the host allows a search has covered.
 *
 * @param sampled the values that the model picked from many possible ones
 * @param stoppedBy the budget that ran out
 * @param excess a limit on size that stopped some run
 * @param completeUpToLagMs if a budget ran out, or a failure needs a long stall, the largest lag up to which a further
 *     search was complete
 * @param completeUpToDepartures if a budget ran out, every run with so many departures from the usual one was tried
 * @param randomRuns how many runs under random priorities were tried besides
 * @param assumed what the model took to be so where hosts differ; it leaves an answer complete
 */
public record Coverage(
        int states,
        List<String> sampled,
        Optional<Shortage> stoppedBy,
        Optional<Excess> excess,
        OptionalLong completeUpToLagMs,
        OptionalInt completeUpToDepartures,
        int randomRuns,
        List<String> assumed) {
    /** The caller's environment variables that the program read, and that were not passed to it. */
    public List<String> withheld() {
        return sampled.stream()
                .filter(value -> value.startsWith(Circumstances.WITHHELD))
                .map(value -> value.substring(Circumstances.WITHHELD.length()))
                .toList();
    }

    public boolean complete() {
        return sampled.isEmpty() && stoppedBy.isEmpty();
    }
}
