package org.loopspec.checker.untimed;

import java.util.Arrays;
import java.util.List;
import org.loopspec.js.Heap;
import org.loopspec.js.ShallowDigest;
import org.loopspec.loop.Backlog.Macrotask;
import org.loopspec.runtime.engine.Task;

/**
 * Ranks macrotasks by what they refer to, so that the order in which they were queued leaves no trace in a state. Any
 * ranks are sound. Those that tie stay in that order, so now and then a deeper look is taken, and kept if it breaks a tie.
 */
final class CanonicalOrder {
    private static final int DEEPEST = 256;
    private static final int STATES_PER_DEEPER_LOOK = 64;

    private int reach = ShallowDigest.USUAL_REACH;
    private int states;
    private boolean isSettled;

    /** An order that looks as deep as this one has come to, and never deeper. Threads may share it. */
    CanonicalOrder settled() {
        CanonicalOrder settled = new CanonicalOrder();
        settled.reach = reach;
        settled.isSettled = true;
        return settled;
    }

    long[] ranks(List<Macrotask> macrotasks, Heap heap) {
        long[] ranks = ranks(macrotasks, heap, reach);
        if (!isSettled && states++ % STATES_PER_DEEPER_LOOK == 0 && reach < DEEPEST) {
            long kinds = Arrays.stream(ranks).distinct().count();
            if (kinds < ranks.length
                    && Arrays.stream(ranks(macrotasks, heap, 4 * reach))
                                    .distinct()
                                    .count()
                            > kinds) {
                reach += reach / 2;
                states = 0;
            }
        }
        return ranks;
    }

    private static long[] ranks(List<Macrotask> macrotasks, Heap heap, int reach) {
        long[] ranks = new long[macrotasks.size()];
        for (int i = 0; i < ranks.length && ranks.length > 1; i++) {
            ranks[i] = macrotasks.get(i).callback() instanceof Task task ? ShallowDigest.of(task, heap, reach) : 0;
        }
        return ranks;
    }
}
