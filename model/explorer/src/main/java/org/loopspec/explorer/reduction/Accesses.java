package org.loopspec.explorer.reduction;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Operations on sets of {@link Access}es, which are sorted arrays that nobody changes. */
public final class Accesses {
    public static final long[] NONE = {};

    private Accesses() {}

    /** The set of the first so many, which takes over the array. */
    public static long[] of(long[] accesses, int count) {
        Arrays.sort(accesses, 0, count);
        int distinct = 0;
        for (int i = 0; i < count; i++) {
            if (distinct == 0 || accesses[i] != accesses[distinct - 1]) {
                accesses[distinct++] = accesses[i];
            }
        }
        return distinct == accesses.length ? accesses : Arrays.copyOf(accesses, distinct);
    }

    /** It is the first set itself if the second adds nothing. */
    static long[] union(long[] a, long[] b) {
        int missing = 0;
        int i = 0;
        for (long access : b) {
            while (i < a.length && a[i] < access) {
                i++;
            }
            missing += i < a.length && a[i] == access ? 0 : 1;
        }
        if (missing == 0) {
            return a;
        }
        long[] both = Arrays.copyOf(a, a.length + b.length);
        System.arraycopy(b, 0, both, a.length, b.length);
        return of(both, both.length);
    }

    /** Gives the objects other numbers, and leaves out those whose new number is negative. */
    static long[] renumbered(long[] accesses, IntUnaryOperator numbers) {
        long[] result = accesses.length == 0 ? NONE : new long[accesses.length];
        int count = 0;
        for (long access : accesses) {
            int old = Access.object(access);
            int object = old >= Access.FIRST_FIXED ? old : numbers.applyAsInt(old);
            if (object >= 0) {
                result[count++] = Access.withObject(access, object);
            }
        }
        return of(result, count);
    }

    static boolean conflict(long[] a, long[] b) {
        long[] few = a.length < b.length ? a : b;
        long[] many = a.length < b.length ? b : a;
        for (long access : few) {
            long whole = Access.wholeOf(access);
            long location = Access.location(access);
            boolean found = location == whole
                    ? conflictIn(many, whole, Access.of(Access.object(access), -1, Access.LAST_MODE), access)
                    : conflictIn(many, location, location + Access.LAST_MODE, access)
                            || conflictIn(many, whole, whole + Access.LAST_MODE, access);
            if (found) {
                return true;
            }
        }
        return false;
    }

    private static boolean conflictIn(long[] set, long first, long last, long access) {
        for (int i = lowerBound(set, first); i < set.length && set[i] <= last; i++) {
            if (Access.conflict(set[i], access)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a set changes the location of any of these accesses. */
    static boolean changesAny(long[] set, long[] accesses) {
        for (long access : accesses) {
            int i = lowerBound(set, Access.location(access) + Access.WRITE);
            if (i < set.length && Access.location(set[i]) == Access.location(access)) {
                return true;
            }
        }
        return false;
    }

    private static int lowerBound(long[] set, long access) {
        int found = Arrays.binarySearch(set, access);
        return found >= 0 ? found : -found - 1;
    }
}
