package org.loopspec.explorer.reduction;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The accesses that the runs from a state make to the objects of that state, grouped by what they have to wait for. */
final class Future {
    static final Future EMPTY = new Future(new Group[0]);

    /** Accesses that happen only after all of some waiting events, and after every change of some signals. */
    static final class Group {
        final BitSet after;
        final long[] signals;
        final long[] accesses;

        Group(BitSet after, long[] signals, long[] accesses) {
            this.after = after;
            this.signals = signals;
            this.accesses = accesses;
        }

        /** Groups are equal if they wait for the same. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Group that && after.equals(that.after) && Arrays.equals(signals, that.signals);
        }

        @Override
        public int hashCode() {
            return after.hashCode() * 31 + Arrays.hashCode(signals);
        }
    }

    /** A union of futures. */
    static final class Builder {
        private final Map<Group, Group> groups = new LinkedHashMap<>();

        /** Tells whether the group adds anything. */
        boolean add(Group group) {
            Group known = groups.putIfAbsent(group, group);
            if (known == null) {
                return true;
            }
            long[] both = Accesses.union(known.accesses, group.accesses);
            if (both.length > known.accesses.length) {
                groups.put(known, new Group(known.after, known.signals, both));
            }
            return both.length > known.accesses.length;
        }

        Collection<Group> groups() {
            return groups.values();
        }

        Future build() {
            return new Future(groups.values().toArray(EMPTY.groups));
        }
    }

    final Group[] groups;

    private Future(Group[] groups) {
        this.groups = groups;
    }

    /** Many states have equal futures, and share one. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Future that) || !Arrays.equals(groups, that.groups)) {
            return false;
        }
        for (int i = 0; i < groups.length; i++) {
            if (!Arrays.equals(groups[i].accesses, that.groups[i].accesses)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Group group : groups) {
            hash = (hash * 31 + group.hashCode()) * 31 + Arrays.hashCode(group.accesses);
        }
        return hash;
    }
}
