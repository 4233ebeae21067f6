package org.loopspec.checker.search;

import org.loopspec.checker.replay.Witness;

/** What is known about the least lag of something: a run that needs no more, and a bound that is too small. */
final class LagRange {
    private Witness best;
    private long tooSmall = -1;
    private int tries;

    LagRange(Witness first) {
        this.best = first;
    }

    Witness best() {
        return best;
    }

    void found(Witness witness) {
        best = witness.lag() < best.lag() ? witness : best;
    }

    void ruledOut(long lag) {
        tooSmall = Math.max(tooSmall, lag);
    }

    boolean isExact() {
        return tooSmall + 1 >= best.lag();
    }

    /** Whether a search at some bound below the ceiling could tell more. */
    boolean isOpenBelow(long ceiling) {
        return tooSmall + 1 < Math.min(ceiling, best.lag());
    }

    /** The next bound to search at. A witness is often the best there is, so every other try is just below it. */
    long nextBound(long ceiling) {
        long top = Math.min(ceiling, best.lag());
        if (tooSmall < 0) {
            return 0;
        }
        return tries++ % 2 == 0 && top == best.lag() ? top - 1 : (tooSmall + top) / 2;
    }

    /** Whether it is unknown if the output is possible at this bound. */
    boolean isOpenAt(long lag) {
        return tooSmall < lag && lag < best.lag();
    }
}
