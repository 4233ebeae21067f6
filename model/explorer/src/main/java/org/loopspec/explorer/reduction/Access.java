package org.loopspec.explorer.reduction;

/**
 * An access, packed into a number: an object, a part of it, and a mode. Sorting puts the accesses of one object
 * together, with those to the whole of it first. Two accesses of one part commute if their modes are equal and are not
 * {@link #WRITE}.
 */
public final class Access {
    public static final int READ = 0;
    public static final int WRITE = 1;

    /** The modes from here to {@link #LAST_MODE} are kinds of update, such as adding to a sum. */
    public static final int FIRST_UPDATE = 2;

    public static final int LAST_MODE = 255;

    /** The part that overlaps all the others. */
    public static final int WHOLE = 0;

    /** Each state numbers its objects below this. Objects from here on have the same number in every state. */
    public static final int FIRST_FIXED = 1 << 22;

    private static final int MODE_BITS = 8;
    private static final int OBJECT_SHIFT = 40;

    private Access() {}

    public static long of(int object, int part, int mode) {
        return (long) object << OBJECT_SHIFT | Integer.toUnsignedLong(part) << MODE_BITS | mode;
    }

    static int object(long access) {
        return (int) (access >>> OBJECT_SHIFT);
    }

    static int mode(long access) {
        return (int) access & LAST_MODE;
    }

    /** The access without its mode. */
    static long location(long access) {
        return access & ~LAST_MODE;
    }

    static long withObject(long access, int object) {
        return (long) object << OBJECT_SHIFT | (access & ((1L << OBJECT_SHIFT) - 1));
    }

    static long wholeOf(long access) {
        return of(object(access), WHOLE, READ);
    }

    static boolean conflict(long a, long b) {
        return (mode(a) != mode(b) || mode(a) == WRITE)
                && object(a) == object(b)
                && (location(a) == location(b) || location(a) == wholeOf(a) || location(b) == wholeOf(b));
    }
}
