package org.loopspec.checker.untimed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.explorer.reduction.Access;
import org.loopspec.explorer.reduction.Accesses;
import org.loopspec.explorer.reduction.Firing;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Fingerprinter;
import org.loopspec.js.Obj;
import org.loopspec.js.Parts;
import org.loopspec.js.Site;
import org.loopspec.js.Vm;
import org.loopspec.loop.Callback;
import org.loopspec.runtime.engine.Task;

/** Gathers the footprint of one event. */
final class FootprintLog implements AccessLog {
    /** A variable or property that the event wrote. */
    record Written(Obj object, long part, long location) {}

    /** Most accesses repeat a recent one, which this many slots remember. */
    private static final int RECENT = 64;

    private final Locations locations;
    private final Fingerprinter numbers;
    private final Predicate<Site> discards;
    private final Vm vm;
    private final Obj[] recentObjects = new Obj[RECENT];
    private final long[] recentParts = new long[RECENT];
    private final List<Written> written = new ArrayList<>();
    private final AccessList accesses = new AccessList();
    private final AccessList signals = new AccessList();
    private final Set<Callback> touched = new HashSet<>();
    private boolean counts;

    private static final class AccessList {
        long[] items = Accesses.NONE;
        int size;

        void add(long access) {
            if (size == items.length) {
                long[] distinct = toSet();
                size = distinct.length;
                items = Arrays.copyOf(distinct, 2 * size + 16);
            }
            items[size++] = access;
        }

        long[] toSet() {
            return size == 0 ? Accesses.NONE : Accesses.of(Arrays.copyOf(items, size), size);
        }
    }

    FootprintLog(Locations locations, Fingerprinter numbers, Predicate<Site> discards, Vm vm) {
        this.locations = locations;
        this.numbers = numbers;
        this.discards = discards;
        this.vm = vm;
    }

    @Override
    public void read(Obj object, long part) {
        if (isNew(object, part, Access.READ)) {
            add(object, part, Access.READ);
        }
    }

    @Override
    public void write(Obj object, long part) {
        if (isNew(object, part, Access.WRITE)) {
            long location = add(object, part, Access.WRITE) - Access.WRITE;
            if (part == COUNT) {
                signals.add(location);
            } else if (part >= 0) {
                written.add(new Written(object, part, location));
            }
        }
    }

    @Override
    public void update(Obj object, long part) {
        counts |= part == COUNT;
        add(object, part, Locations.SUM);
    }

    @Override
    public @Nullable Site append(Obj object, long part) {
        Site site = vm.location();
        boolean commutes = site != null && discards.test(site);
        add(object, part, commutes ? Locations.SUM : Access.WRITE);
        return commutes ? site : null;
    }

    @Override
    public void follows(Obj object, long part) {
        signals.add(add(object, part, Access.READ));
    }

    @Override
    public boolean discardsPush(Obj array, Site site) {
        if (!discards.test(site)) {
            return false;
        }
        add(array, Locations.ELEMENTS, Locations.PUSH);
        add(array, LENGTH, Locations.PUSH);
        return true;
    }

    @Override
    public boolean presumesUnread(Site site) {
        return discards.test(site);
    }

    /** The event calls a callback (a read), or does something to its waiting (a write). */
    void touch(Callback callback, int mode) {
        Obj owner = callback instanceof Task task ? task.owner() : null;
        if (mode == Access.WRITE) {
            touched.add(callback);
        }
        if (owner == null) {
            Class<?> kind = callback instanceof Task task ? task.action().getClass() : callback.getClass();
            touch(Locations.CALLBACKS, kind.getName().hashCode(), mode);
        } else if (vm.logOf(owner) != null) {
            add(owner, Locations.WAITING, mode);
        }
    }

    boolean touched(Callback callback) {
        return touched.contains(callback);
    }

    void touch(int fixedObject, long part, int mode) {
        accesses.add(Access.of(fixedObject, Locations.part(part), mode));
    }

    private boolean isNew(Obj object, long part, int mode) {
        long key = part * 2 + mode;
        int slot = (object.hashCode() * 31 + (int) key) & (RECENT - 1);
        boolean isNew = !object.equals(recentObjects[slot]) || recentParts[slot] != key;
        recentObjects[slot] = object;
        recentParts[slot] = key;
        return isNew;
    }

    private long add(Obj object, long part, int mode) {
        int number = locations.number(object, numbers);
        long access = number == Locations.UNKNOWN
                ? Access.of(number, Access.WHOLE, mode == Access.READ ? Access.READ : Access.WRITE)
                : Access.of(number, Locations.part(part), mode);
        accesses.add(access);
        if ((part == KEYS || (part >= 0 && part <= 0xFFFF_FFFFL)) && Parts.isArray(vm, object)) {
            accesses.add(Access.of(number, Locations.part(Locations.ELEMENTS), Access.READ));
        }
        return access;
    }

    List<Written> written() {
        return List.copyOf(written);
    }

    /** The places that it both read and wrote. */
    List<Written> changed() {
        long[] all = written.isEmpty() ? Accesses.NONE : accesses.toSet();
        return written.stream()
                .filter(place -> Arrays.binarySearch(all, place.location + Access.READ) >= 0)
                .distinct()
                .toList();
    }

    /** A place that it read and wrote has turned out to be a count, which it only updates in this mode. */
    void recount(Written place, int mode) {
        for (int i = 0; i < accesses.size; i++) {
            if (accesses.items[i] == place.location + Access.READ
                    || accesses.items[i] == place.location + Access.WRITE) {
                accesses.items[i] = place.location + mode;
            }
        }
        counts |= mode != Locations.SUM;
    }

    /** A write that leaves a place as it was in the given heap depends on that value, and so is only a read. */
    void dropSilentWrites(Supplier<Vm> start) {
        if (written.isEmpty()) {
            return;
        }
        Vm before = start.get();
        long[] all = accesses.toSet();
        Map<Long, Boolean> isSilent = new HashMap<>();
        for (Written place : written) {
            // Finding a property by its part is slow, so one that is written blindly is not looked at.
            boolean isCandidate = Parts.holdsVariables(vm, place.object)
                    || (Arrays.binarySearch(all, place.location + Access.READ) >= 0
                            && !Parts.isArray(vm, place.object));
            isSilent.merge(
                    place.location,
                    isCandidate && Parts.isSame(before, vm, place.object, place.part),
                    Boolean::logicalAnd);
        }
        for (int i = 0; i < accesses.size; i++) {
            if (isSilent.getOrDefault(accesses.items[i] - Access.WRITE, false)) {
                accesses.items[i] += Access.READ - Access.WRITE;
            }
        }
    }

    /** Other events update this place as a count, and this one does more. */
    void complete(Written place) {
        signals.add(place.location);
    }

    /** Whether it moves a count that some other event may bring to its end. */
    boolean counts() {
        return counts;
    }

    Firing.Footprint finish(BitSet hindered) {
        return new Firing.Footprint(accesses.toSet(), signals.toSet(), hindered);
    }
}
