package org.loopspec.conformance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.node.NodeLane;

/** The order in which a run's file operations take effect and call back, as the steps that disk.js follows. */
final class DiskOrder {
    /** The function of Node's binding that a call comes down to, where the names differ. */
    private static final Map<String, String> BINDING_NAMES = Map.of(
            "fs.exists", "access",
            "fs.realpath", "lstat",
            "filehandle.stat", "fstat",
            "filehandle.truncate", "ftruncate",
            "filehandle.sync", "fsync",
            "filehandle.datasync", "fdatasync");

    private final List<String> steps = new ArrayList<>();

    /** The trips in flight. One call of a recursive mkdir is several, which have one label. */
    private final IdentityHashMap<Label, String> names = new IdentityHashMap<>();

    private final Map<String, Integer> counts = new HashMap<>();
    private final Set<String> made = new HashSet<>();

    /** The trips that something has overtaken since the last step, which the real run cannot see. */
    private final Set<String> overtaken = new HashSet<>();

    private final Set<Callback> immediates = new HashSet<>();
    private final Set<String> inFlight = new HashSet<>();
    private @Nullable Label running;
    private int runningFrom;
    private int lastHurried;
    private boolean hasChoice;

    static boolean isFileTrip(Callback callback) {
        String kind = callback.label().kind();
        return kind.startsWith("fs.") || kind.startsWith("filehandle.");
    }

    /** The steps. There are none if the order could not be another, unless the run must pause at one of the trips. */
    List<String> steps(Set<String> pauses) {
        boolean isNeeded =
                hasChoice || pauses.stream().anyMatch(point -> made.stream().anyMatch(point::startsWith));
        return isNeeded && !made.isEmpty()
                ? Stream.concat(steps.stream(), Stream.of("wait")).toList()
                : List.of();
    }

    /** What disk.js calls the trip of a callback, if it is one of a file operation. */
    Optional<String> nameOf(Callback callback) {
        return Optional.ofNullable(names.get(callback.label()));
    }

    void take(Event event) {
        if (event instanceof Event.Queued queued && queued.lane() == NodeLane.POLL && isFileTrip(queued.callback())) {
            begin(queued.callback().label());
        } else if (event instanceof Event.Queued queued && queued.lane() == NodeLane.CHECK) {
            immediates.add(queued.callback());
        } else if (event instanceof Event.Cancelled cancelled) {
            immediates.remove(cancelled.callback());
        } else if (event instanceof Event.Called called && !called.lane().isOfTheDrain()) {
            call(called);
        } else if (event instanceof Event.Chose chose) {
            hasChoice |= chose.choice() instanceof LoopChoice.NextIo || chose.choice() instanceof BindingChoice.Race;
            if (chose.choice() instanceof BindingChoice.Race race && chose.option() != race.callOption()) {
                goFirst(race, race.rivals().get(chose.option() - race.firstRivalOption()));
            }
        }
    }

    /** A real timer or immediate has been called, and is known by this point. */
    void reach(String point) {
        add("see " + point);
        lastHurried = steps.size();
    }

    /** Whether the last trip's call goes on in another trip, so that the real run sees no callback. */
    @SuppressWarnings("ReferenceEquality") // Equal labels may be of two calls from one line.
    private boolean continues(Label label) {
        return label == running && bindingName(label).equals("mkdir");
    }

    private void begin(Label label) {
        if (continues(label)) {
            steps.remove("end " + names.get(label));
        } else {
            String kind = bindingName(label);
            names.put(label, kind + " " + counts.merge(kind, 1, Integer::sum));
            add("see " + names.get(label));
        }
        inFlight.add(names.get(label));
    }

    private static String bindingName(Label label) {
        String kind = label.kind();
        int part = kind.indexOf("'s ");
        return part >= 0
                ? kind.substring(part + "'s ".length())
                : BINDING_NAMES
                        .getOrDefault(kind, kind.substring(kind.lastIndexOf('.') + 1))
                        .replace("writev", "write")
                        .replace("readv", "read");
    }

    private void call(Event.Called called) {
        String name = names.get(called.callback().label());
        immediates.remove(called.callback());
        running = name == null ? null : called.callback().label();
        if (name == null) {
            if (called.lane() != NodeLane.TIMERS && called.lane() != NodeLane.CHECK) {
                overtaken.addAll(inFlight);
            }
            runningFrom = steps.size();
            return;
        }
        inFlight.remove(name);
        if (overtaken.contains(name)) {
            add("wait");
        }
        runningFrom = steps.size();
        if (made.add(name)) {
            if (immediates.isEmpty()) {
                add("do " + name);
            } else {
                hurry(name);
            }
        }
        add("end " + name);
    }

    /** An immediate waits, so the loop will not: the trip must have finished when the poll phase looks. */
    private void hurry(String name) {
        lastHurried = Math.max(lastHurried, steps.lastIndexOf("see " + name) + 1);
        steps.add(lastHurried++, "now " + name);
        runningFrom++;
    }

    /** A rival takes effect before the call of the trip that is ending, or before one of the running code. */
    private void goFirst(BindingChoice.Race race, Label rival) {
        String name = names.get(rival);
        if (name == null || !made.add(name)) {
            return;
        }
        if (running != null && race.call().equals(running.detailed())) {
            steps.add(runningFrom++, "do " + name);
        } else {
            int end = running == null ? steps.size() : steps.lastIndexOf("end " + names.get(running));
            steps.add(Math.max(end, steps.lastIndexOf("see " + name) + 1), "now " + name);
        }
    }

    private void add(String step) {
        steps.add(step);
        overtaken.clear();
    }
}
