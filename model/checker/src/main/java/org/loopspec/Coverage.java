package org.loopspec;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.loopspec.explorer.Shortage;

/**
 * How much of what the host allows a search has covered.
 *
 * @param sampled the values that the model picked from many possible ones
 * @param stoppedBy the budget that ran out
 * @param excess a limit on size that stopped some run
 * @param completeUpToLagMs if a budget ran out, the largest lag up to which a further search was complete
 */
public record Coverage(
        int states,
        List<String> sampled,
        Optional<Shortage> stoppedBy,
        Optional<Excess> excess,
        OptionalLong completeUpToLagMs) {
    public boolean complete() {
        return sampled.isEmpty() && stoppedBy.isEmpty();
    }
}
