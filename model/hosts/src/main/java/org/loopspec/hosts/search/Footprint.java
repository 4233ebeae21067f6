package org.loopspec.hosts.search;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Obj;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;

/**
 * What a stretch read and wrote of the heap that it started with, and whether it did anything else that others could
 * notice. Two stretches that did nothing else, and of which neither wrote what the other touched, commute.
 */
final class Footprint implements AccessLog {
    private final Map<Obj, Set<Long>> reads = new HashMap<>();
    private final Map<Obj, Set<Long>> writes = new HashMap<>();
    private final Set<Callback> queued = new HashSet<>();
    private boolean noticeable;

    @Override
    public void read(Obj object, long part) {
        reads.computeIfAbsent(object, unused -> new HashSet<>()).add(part);
    }

    @Override
    public void write(Obj object, long part) {
        writes.computeIfAbsent(object, unused -> new HashSet<>()).add(part);
    }

    void note(Event event) {
        if (event instanceof Event.Queued entry) {
            queued.add(entry.callback());
        } else if (event instanceof Event.Called call) {
            queued.remove(call.callback());
        } else {
            noticeable |= Chunk.of(event) != null
                    || event instanceof Event.Cancelled
                    || event instanceof Event.Referenced
                    || event instanceof Event.TimerSet
                    || (event instanceof Event.ClockRead read
                            && read.site().place().isKnown());
        }
    }

    /** Adds another stretch's accesses to these, and tells whether it commutes with all that were added before. */
    boolean absorb(Footprint other) {
        if (other.noticeable
                || !other.queued.isEmpty()
                || overlap(other.writes, writes)
                || overlap(other.writes, reads)
                || overlap(other.reads, writes)) {
            return false;
        }
        other.reads.forEach((object, parts) -> parts.forEach(part -> read(object, part)));
        other.writes.forEach((object, parts) -> parts.forEach(part -> write(object, part)));
        return true;
    }

    private static boolean overlap(Map<Obj, Set<Long>> few, Map<Obj, Set<Long>> many) {
        for (Map.Entry<Obj, Set<Long>> entry : few.entrySet()) {
            Set<Long> others = many.get(entry.getKey());
            if (others != null
                    && (others.contains(EVERYTHING)
                            || entry.getValue().contains(EVERYTHING)
                            || !Collections.disjoint(others, entry.getValue()))) {
                return true;
            }
        }
        return false;
    }
}
