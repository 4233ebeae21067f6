package org.loopspec.checker.space;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Ending;

/**
 * How a path of the search ends.
 *
 * @param ending empty if the monitor found the run before it ended
 */
public record PathEnd(Optional<Ending> ending, boolean found) {
    // Spelled out, because the generated methods of records are slow to start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PathEnd that && found == that.found && ending.equals(that.ending);
    }

    @Override
    public int hashCode() {
        return ending.hashCode();
    }
}
