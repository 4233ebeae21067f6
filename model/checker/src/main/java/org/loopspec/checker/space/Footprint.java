package org.loopspec.checker.space;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.loopspec.checker.run.Chunk;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Excerpt;
import org.loopspec.js.Obj;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;

/** What an edge read and wrote of the heap that it started with, and whether it did anything else of note. */
final class Footprint implements AccessLog {
    private final Map<Obj, Set<Long>> reads = new HashMap<>();
    private final Map<Obj, Set<Long>> writes = new LinkedHashMap<>();
    private final Set<Callback> queued = new HashSet<>();
    private boolean noticeable;

    @Override
    public void read(Obj object, long part) {
        reads.computeIfAbsent(object, unused -> new HashSet<>()).add(part);
    }

    @Override
    public void write(Obj object, long part) {
        writes.computeIfAbsent(object, unused -> new TreeSet<>()).add(part);
    }

    void note(Event event) {
        if (event instanceof Event.Queued entry) {
            queued.add(entry.callback());
        } else if (event instanceof Event.Called call) {
            queued.remove(call.callback());
        } else if (event instanceof Event.Cancelled cancelled) {
            noticeable |= !queued.remove(cancelled.callback());
        } else {
            noticeable |= Chunk.of(event) != null
                    || event instanceof Event.Referenced
                    || event instanceof Event.TimerSet
                    || (event instanceof Event.ClockRead read
                            && read.site().place().isKnown());
        }
    }

    /** Whether all that it left behind is in the heap: it printed nothing, read no clock, and left no work queued. */
    boolean isQuiet() {
        return !noticeable && queued.isEmpty();
    }

    void addAll(Footprint other) {
        other.reads.forEach((object, parts) -> parts.forEach(part -> read(object, part)));
        other.writes.forEach((object, parts) -> parts.forEach(part -> write(object, part)));
    }

    /** The objects of which one of these writes a part that another touches. */
    static Set<Obj> contested(List<Footprint> footprints) {
        Set<Obj> contested = new LinkedHashSet<>();
        Footprint earlier = new Footprint();
        for (Footprint next : footprints) {
            overlap(next.writes, earlier.writes, contested);
            overlap(next.writes, earlier.reads, contested);
            overlap(next.reads, earlier.writes, contested);
            earlier.addAll(next);
        }
        return contested;
    }

    private static void overlap(Map<Obj, Set<Long>> few, Map<Obj, Set<Long>> many, Set<Obj> found) {
        few.forEach((object, parts) -> {
            Set<Long> others = many.get(object);
            if (others != null
                    && (others.contains(EVERYTHING)
                            || parts.contains(EVERYTHING)
                            || !Collections.disjoint(others, parts))) {
                found.add(object);
            }
        });
    }

    /** Shows an excerpt what was written, apart from these objects. */
    void showWrites(Excerpt excerpt, Set<Obj> except) {
        writes.forEach((object, parts) -> {
            if (!except.contains(object)) {
                parts.forEach(part -> excerpt.take(object, part));
            }
        });
    }
}
