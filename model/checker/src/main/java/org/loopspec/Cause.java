package org.loopspec;

import java.util.List;
import java.util.Optional;

/**
 * Why a run fails.
 *
 * @param failing a run that fails in the same way, with as few departures from the usual run as were found
 * @param unhurried the same, with its stalls in as few places as will do, and so perhaps with more lag
 * @param passing the nearest run that does not, if one was found
 * @param races what goes differently in the two; the one that explains most comes first
 */
public record Cause(Schedule failing, Schedule unhurried, Optional<Schedule> passing, List<Race> races) {
    /** Nothing is known but the run itself. */
    public static Cause unknown(Schedule failing) {
        return new Cause(failing, failing, Optional.empty(), List.of());
    }
}
