package org.loopspec.properties.runs;

import java.util.Arrays;
import java.util.List;
import org.loopspec.Output;
import org.loopspec.loop.Ending;
import org.loopspec.properties.programs.Listing;

/** An output with each statement's name replaced by its position, so that programs of one shape can be compared. */
public record Behaviour(List<String> lines, Ending ending) {
    public static Behaviour of(Output output, Listing listing) {
        List<String> lines = output.lines().stream()
                .map(line -> listing.printing(line)
                        .map(statement -> "#" + statement.index())
                        .orElse(line))
                .toList();
        return new Behaviour(lines, output.ending());
    }

    public static Behaviour of(History run) {
        return of(run.output(), run.listing());
    }

    /** How many lines both print before they part. */
    public int linesSharedWith(Behaviour other) {
        int first = Arrays.mismatch(lines.toArray(), other.lines.toArray());
        return first < 0 ? lines.size() : first;
    }
}
