package org.loopspec;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.loop.Place;

/**
 * Something that was still pending when a run ended, and what it waits for in turn.
 *
 * @param what an async function by its name, or a promise by its maker, such as "Promise.all" or "then"
 * @param place the {@code await} at which the function stands, or where the promise was made
 * @param awaited empty if it waits for some code to settle it
 * @param count how many are alike in all of this
 * @param closesCycle whether it is also one of those that wait for it, so that they wait for each other
 */
public record Wait(String what, Place place, boolean isFunction, List<Wait> awaited, int count, boolean closesCycle) {
    /** This and all that it waits for, each before what it waits for. */
    public Stream<Wait> all() {
        return Stream.concat(Stream.of(this), awaited.stream().flatMap(Wait::all));
    }
}
