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
 * @param shortcut what a search may use to try fewer options
 */
public record Choice(
        String kind,
        int size,
        int usual,
        IntFunction<String> wording,
        IntFunction<List<Bound>> needs,
        Shortcut shortcut) {
    /** The kind of a comparison that the symbolic clock leaves open. A concrete clock never asks one. */
    public static final String CLOCK = "clock";

    public static Choice of(String kind, int size, int usual, IntFunction<String> wording) {
        return new Choice(kind, size, usual, wording, option -> List.empty(), Shortcut.NONE);
    }

    public Choice with(Shortcut other) {
        return new Choice(kind, size, usual, wording, needs, other);
    }

    /** An option after which every outcome of the others is still possible, or -1. */
    public int covering() {
        return shortcut instanceof Shortcut.Covering covering ? covering.option() : -1;
    }

    public boolean isClock() {
        return kind.equals(CLOCK);
    }
}
