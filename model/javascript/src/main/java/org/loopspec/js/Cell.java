package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The contents of an {@link Obj}. A cell changes only during the epoch that made it. */
abstract sealed class Cell implements Traceable permits NamedProperties, ScopeCell {
    /** The epoch of intrinsics, in which no Vm ever runs. */
    static final long PRISTINE = 0;

    @Untraced("it says who may write in place, not what is stored")
    final long epoch;

    /** Set once the cell is frozen and has been fingerprinted. */
    @Untraced("a cache of the digest")
    @Nullable
    Summary summary;

    Cell(long epoch) {
        this.epoch = epoch;
    }

    abstract Cell copy(long newEpoch);
}
