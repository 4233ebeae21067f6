package org.loopspec.checker.untimed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.loopspec.checker.untimed.FootprintLog.Written;
import org.loopspec.explorer.reduction.Access;
import org.loopspec.js.Num;
import org.loopspec.js.Parts;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * Finds the numbers that an event only counts with, however the program spells that. The event is run again with a
 * {@link Counter} in the place of each number that it changed. If it comes to the same state, with the counter moved
 * and kept nowhere else, then it commutes with every event that moves the number the same way towards the same limit.
 */
final class Counters {
    /** A place is tried no more in some code once it has failed there so many times, and never been a count. */
    private static final int PATIENCE = 3;

    private final Locations locations;
    private final Map<Long, Integer> failures = new HashMap<>();
    private final Set<Long> countedParts = new HashSet<>();

    Counters(Locations locations) {
        this.locations = locations;
    }

    /** Refines the footprint of a run that came to a state, and gives the work of that. */
    long refine(EventRun run, UntimedState after) {
        List<Written> places = new ArrayList<>();
        for (Written place : run.log().changed()) {
            if (Counter.isWhole(Parts.get(run.vm(), place.object(), place.part()))) {
                if (failures.getOrDefault(key(run, place), 0) < PATIENCE) {
                    places.add(place);
                } else {
                    fail(run, place);
                }
            }
        }
        return places.isEmpty() ? 0 : attempt(run, after, places);
    }

    private long attempt(EventRun run, UntimedState after, List<Written> places) {
        EventRun again = run.again();
        Vm vm = again.vm();
        List<Counter.Range> ranges = new ArrayList<>();
        for (Written place : places) {
            Value before = Parts.get(vm, place.object(), place.part());
            Counter.Range range = new Counter.Range(before instanceof Num number ? (long) number.value() : 0);
            if (Counter.isWhole(before)) {
                Parts.set(vm, place.object(), place.part(), new Counter(range, 0));
            }
            ranges.add(range);
        }
        boolean rests = again.run() == EventRun.Result.RESTS;
        int[] modes = new int[places.size()];
        for (int i = 0; i < modes.length; i++) {
            Written place = places.get(i);
            modes[i] = Access.WRITE;
            // A counter that has got into another's place stays there, and makes the states differ.
            if (Parts.get(vm, place.object(), place.part()) instanceof Counter counter
                    && counter.range.equals(ranges.get(i))) {
                Parts.set(vm, place.object(), place.part(), counter.plain());
                modes[i] = modeOf(counter);
            }
        }
        boolean agrees = rests && again.state().key.equals(after.key);
        long work = again.work();
        for (int i = 0; i < modes.length; i++) {
            if (agrees && modes[i] != Access.WRITE) {
                failures.put(key(run, places.get(i)), Integer.MIN_VALUE);
                countedParts.add(places.get(i).part());
                run.log().recount(places.get(i), modes[i]);
            } else if (!agrees && places.size() > 1) {
                work += attempt(run, after, List.of(places.get(i)));
            } else {
                fail(run, places.get(i));
            }
        }
        return work;
    }

    private int modeOf(Counter counter) {
        Counter.Range range = counter.range;
        boolean hasLeast = range.least != Long.MIN_VALUE;
        boolean hasMost = range.most != Long.MAX_VALUE;
        if (!hasLeast && !hasMost) {
            return Locations.SUM;
        }
        if (counter.offset > 0 && !hasLeast) {
            return locations.counting(true, range.most + counter.offset);
        }
        return counter.offset < 0 && !hasMost ? locations.counting(false, range.least + counter.offset) : Access.WRITE;
    }

    private void fail(EventRun run, Written place) {
        failures.merge(key(run, place), 1, Integer::sum);
        if (countedParts.contains(place.part())) {
            run.log().complete(place);
        }
    }

    private static long key(EventRun run, Written place) {
        return run.signature() * 31 + place.part();
    }
}
