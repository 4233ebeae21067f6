package org.loopspec.js;

/**
 * The contents of a string that stands for any value of its kind, such as a random id or a formatted time. It can be
 * stored, copied and joined to plain text, and a unique one can be compared. Any other use throws {@link Inspected}, so
 * only a search that can give up makes these.
 *
 * @param identity the same for all the strings that were made of one value
 * @param isUnique whether it differs from every string that was not made of that value
 * @param form how this one was made of the value
 */
public record OpaqueText(Obj identity, boolean isUnique, String form) {
    /** The length of a string whose length is not known. */
    public static final int ANY_LENGTH = -1;

    /** A part of a random text that has fewer characters is too likely to come twice. */
    private static final int SHORTEST_UNIQUE = 6;

    /** The program has looked at what such a string holds. No {@code catch} of the program runs. */
    public static final class Inspected extends RuntimeException {
        private static final long serialVersionUID = 1;

        Inspected() {
            super(null, null, false, false);
        }
    }

    /** A string that is not empty. */
    public static Str create(Vm vm, boolean isUnique, int length) {
        return of(vm.newScope(new Value[1]), isUnique, Integer.toString(length), length);
    }

    public static Str of(Obj identity, boolean isUnique, String form, int length) {
        return Str.opaque(new OpaqueText(identity, isUnique, form), length);
    }

    /** The digits of a random fraction from one position to another, which make an id. */
    public Str digits(double from, double to) {
        if (!form.startsWith("radix")
                || form.contains(" ")
                || !(from >= 0 && from <= 3 && to - from >= SHORTEST_UNIQUE)) {
            throw new Inspected();
        }
        return of(identity, isUnique, form + " " + from + " " + to, ANY_LENGTH);
    }

    OpaqueText between(String before, String after) {
        return new OpaqueText(identity, isUnique, before.length() + " " + before + form + after);
    }

    boolean isSameAs(OpaqueText other) {
        if (identity.equals(other.identity) ? !form.equals(other.form) : !(isUnique || other.isUnique)) {
            throw new Inspected();
        }
        return identity.equals(other.identity);
    }

    /** Stands for a use that only a unique text allows. */
    void requireUnique() {
        if (!isUnique) {
            throw new Inspected();
        }
    }
}
