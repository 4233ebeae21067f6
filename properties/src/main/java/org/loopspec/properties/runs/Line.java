package org.loopspec.properties.runs;

import java.util.Arrays;
import java.util.Optional;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Listing;

/**
 * A line that the program printed.
 *
 * @param statement the statement whose name it is
 * @param call the job that printed it
 */
public record Line(String text, Optional<Listing.Entry> statement, Job call, int time) implements Occasion {
    public boolean isFrom(Construct... constructs) {
        return statement.isPresent()
                && Arrays.asList(constructs).contains(statement.get().construct());
    }

    /** The statement whose callback holds this line's statement; empty at the top level. */
    public Optional<Listing.Entry> parent() {
        return statement.flatMap(Listing.Entry::parent);
    }

    @Override
    public String toString() {
        return "'" + text + "'";
    }
}
