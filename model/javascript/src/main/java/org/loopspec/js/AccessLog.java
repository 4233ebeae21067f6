package org.loopspec.js;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hears of accesses to the objects and variables that existed when it was installed. A part is a variable's position, an
 * element's index, a hash of a key, or one of the constants here. Two accesses of one object touch the same data only if
 * their parts are equal or one is {@link #EVERYTHING}. Equal heaps give equal parts, whatever their histories.
 */
public interface AccessLog {
    long EVERYTHING = -1;

    /** The prototype, and whether the object can grow. */
    long SHAPE = -2;

    /** Which properties exist, with their order and attributes. */
    long KEYS = -3;

    /** The internal slots as a whole, which for a Map includes the order of its entries. */
    long SLOTS = -4;

    /** The length of an array, or the size of a collection. */
    long LENGTH = -5;

    /** Each access to one entry of some slots reads this, and each change of them as a whole writes it. */
    long ENTRIES = -6;

    /** Bookkeeping that is only ever updated, and that no program can see. */
    long BOOKKEEPING = -7;

    /** How many inputs of a promise combinator are missing. The last one writes this, and the others update it. */
    long COUNT = -8;

    /** An object's being a key of any collection, which is accessed in place of the entry. */
    long MEMBERSHIP = -9;

    void read(Obj object, long part);

    void write(Obj object, long part);

    /** A change that commutes with other updates of the same part, as adding to a count does. */
    default void update(Obj object, long part) {
        write(object, part);
    }

    /**
     * An update that commutes only up to an order, as adding a key does. If that order is presumed to go {@linkplain
     * Unread unread}, this gives the site of the update.
     */
    default @Nullable Site append(Obj object, long part) {
        update(object, part);
        return null;
    }

    /** Hears that a part which has just been read is what let the program go on, as a settled promise does. */
    default void follows(Obj object, long part) {}

    /** Whether an element that is about to be pushed is to be {@linkplain Unread discarded}, and not logged. */
    default boolean discardsPush(Obj array, Site site) {
        return false;
    }

    /** Whether what is made at a site, and would tell the order of events, is presumed to go {@linkplain Unread unread}. */
    default boolean presumesUnread(Site site) {
        return false;
    }

    /** The part that a property is. */
    static long partOf(Key key) {
        if (key.matches(Str.LENGTH)) {
            return LENGTH;
        }
        long index = key.arrayIndex();
        return index >= 0 ? index : 1L << 32 | Integer.toUnsignedLong(stableHash(key));
    }

    /** The part that the entry of a collection is. Keys that have no stable hash share one: see {@link #MEMBERSHIP}. */
    static long partOfEntry(Value key) {
        return 2L << 32 | Integer.toUnsignedLong(stableHash(key));
    }

    private static int stableHash(Value value) {
        if (value instanceof Symbol symbol) {
            return Objects.hashCode(symbol.description());
        }
        return (value instanceof Str string && string.opaque() == null)
                        || value instanceof Num
                        || value instanceof BigInt
                ? value.hashCode()
                : 0;
    }
}
