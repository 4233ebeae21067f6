package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** The identity of an object or scope. What it holds depends on the heap, so it is read through a {@link Vm}. */
public final class Obj extends Value {
    private static final Cell UNBUILT = new ScopeCell(Cell.PRISTINE, new Value[0]);

    /** The order of allocation within one history of a heap; -1 for an intrinsic. */
    final long serial;

    final Realm.@Nullable Origin origin;

    /** The contents in every heap that does not override them. */
    @Nullable
    Cell birth;

    /**
     * The birth cell until any heap overrides it, then the copy that some thread made last. Threads race on it
     * harmlessly: each trusts only a cell that it made itself.
     */
    Cell latest;

    Obj(long serial, Cell birth) {
        this.serial = serial;
        this.origin = null;
        this.birth = birth;
        this.latest = birth;
    }

    Obj(Realm.Origin origin) {
        this.serial = -1;
        this.origin = origin;
        this.latest = UNBUILT;
    }

    Cell birth() {
        Cell cell = birth;
        return cell != null ? cell : build();
    }

    private synchronized Cell build() {
        if (birth == null) {
            Cell cell = requireNonNull(origin).contents().get();
            VarHandle.releaseFence();
            latest = cell;
            VarHandle.releaseFence();
            birth = cell;
        }
        return birth;
    }

    /** Whether it exists from the start, as built-ins and the hosts' own tables do. */
    public boolean isIntrinsic() {
        return origin != null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return origin == null ? (int) serial : origin.name().hashCode();
    }

    @Override
    public String toString() {
        return origin == null ? "object" : origin.name();
    }
}
