package org.loopspec.checker.untimed;

import java.util.HashMap;
import java.util.Map;
import org.loopspec.explorer.reduction.Access;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Fingerprinter;
import org.loopspec.js.Obj;

/** Numbers what events touch, in the heap and outside it, and the ways in which they update it. */
final class Locations {
    /** What is printed. */
    static final int OUTPUT = Access.FIRST_FIXED;

    /** All that waits in the loop, as one. */
    static final int BACKLOG = Access.FIRST_FIXED + 1;

    /** Each part is the order of one queue. */
    static final int QUEUES = Access.FIRST_FIXED + 2;

    /** Each part is the waiting of all the callbacks of one class that have no object to stand for them. */
    static final int CALLBACKS = Access.FIRST_FIXED + 3;

    /** Which long timers are set: see {@link Deadlines}. */
    static final int LONG_TIMERS = Access.FIRST_FIXED + 4;

    /** Stands for any object that no fingerprint reaches. */
    static final int UNKNOWN = Access.FIRST_FIXED + 5;

    /** The part of an array that is all its elements. */
    static final long ELEMENTS = -100;

    /** The part of an object that is the waiting of the callback that it stands for. */
    static final long WAITING = -101;

    static final int SUM = Access.FIRST_UPDATE;
    static final int PUSH = Access.FIRST_UPDATE + 1;

    private final Map<Obj, Integer> fixed = new HashMap<>();
    private final Map<Long, Integer> countingModes = new HashMap<>();

    int number(Obj object, Fingerprinter state) {
        if (state.isFixed(object)) {
            return fixed.computeIfAbsent(object, unused -> UNKNOWN + 1 + fixed.size());
        }
        int number = state.numberOf(object);
        return number < 0 || number >= Access.FIRST_FIXED ? UNKNOWN : number;
    }

    static int part(long part) {
        int hash = (int) part + 1 + (int) (part >> 32) * (part < 0 ? 0 : 0x9E3779B9);
        return part == AccessLog.EVERYTHING ? Access.WHOLE : hash == Access.WHOLE ? 1 : hash;
    }

    /** The mode of moving a count up or down without going past a limit, or a plain write if modes have run out. */
    int counting(boolean up, long limit) {
        int mode = countingModes.computeIfAbsent(limit * 2 + (up ? 1 : 0), unused -> PUSH + 1 + countingModes.size());
        return mode > Access.LAST_MODE ? Access.WRITE : mode;
    }
}
