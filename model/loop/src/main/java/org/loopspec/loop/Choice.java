package org.loopspec.loop;

import io.vavr.collection.List;
import java.util.function.IntFunction;
import org.loopspec.loop.time.Bound;

/**
 * A point at which the host may go on in more than one way.
 *
 * @param kind a lower-case word that names the choice in schedules
 * @param size the number of options
 * @param usual the option that an unhurried real host takes
 * @param wording each option as a clause, such as "fs.stat (line 3) finishes next"
 * @param needs what each option says of the clock; empty unless the kind is {@link #CLOCK}
 * @param covering an option after which every outcome of the others is still possible, or -1
 * @param orderOnly whether the options are all the work there is, and each will have its turn whichever is first
 */
public record Choice(
        String kind,
        int size,
        int usual,
        IntFunction<String> wording,
        IntFunction<List<Bound>> needs,
        int covering,
        boolean orderOnly) {
    /** The kind of a comparison that the symbolic clock leaves open. A concrete clock never asks one. */
    public static final String CLOCK = "clock";

    public static Choice of(String kind, int size, int usual, IntFunction<String> wording) {
        return new Choice(kind, size, usual, wording, option -> List.empty(), -1, false);
    }

    /** This choice, of which a search for outcomes need only try one option. */
    public Choice coveredBy(int option) {
        return new Choice(kind, size, usual, wording, needs, option, orderOnly);
    }

    public Choice ofOrderOnly() {
        return new Choice(kind, size, usual, wording, needs, covering, true);
    }

    public boolean isClock() {
        return kind.equals(CLOCK);
    }
}
