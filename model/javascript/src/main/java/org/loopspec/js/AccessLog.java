package org.loopspec.js;

/**
 * Hears of reads and writes of cells that existed when it was installed. A part is a variable's position, a hash of
 * a property key, or one of the constants here. Two accesses of one object touch the same data only if their parts
 * are equal or one is {@link #EVERYTHING}.
 */
public interface AccessLog {
    long EVERYTHING = -1;

    /** The prototype and extensibility. */
    long SHAPE = -2;

    /** Which properties exist, their order and attributes, and an array's length. */
    long KEYS = -3;

    long SLOTS = -4;

    void read(Obj object, long part);

    void write(Obj object, long part);

    /** The part that a property is. */
    static long partOf(Key key) {
        if (key.equals(Str.LENGTH)) {
            return KEYS;
        }
        long index = key.arrayIndex();
        return index >= 0 ? index : 1L << 32 | Integer.toUnsignedLong(key.hashCode());
    }
}
