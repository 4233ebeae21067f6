package org.loopspec.js;

import java.util.ArrayList;
import java.util.List;

/**
 * The contents of a string that stands for any value of its kind, such as a random id or a formatted time. It can be
 * stored, copied and joined, and a unique one can be compared and used as a key. Any other use throws {@link Inspected}, so
 * only a search that can give up makes these.
 *
 * @param identity the same for all the strings that were made of one value
 * @param isUnique whether it differs from every string that was not made of that value
 * @param form how this one was made of the value
 * @param others the further values that it was joined to
 */
public record OpaqueText(Obj identity, boolean isUnique, String form, List<Obj> others) {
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

    /** Some text of which nothing is known, but that it is not empty. */
    public static Str any(Vm vm) {
        return create(vm, false, ANY_LENGTH);
    }

    public static Str create(Vm vm, boolean isUnique, int length) {
        return of(vm.newScope(new Value[1]), isUnique, Integer.toString(length), length);
    }

    public static Str of(Obj identity, boolean isUnique, String form, int length) {
        return Str.opaque(new OpaqueText(identity, isUnique, form, List.of()), length);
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
        return new OpaqueText(identity, isUnique, before.length() + " " + before + form + after, others);
    }

    OpaqueText before(OpaqueText next) {
        boolean leads = isUnique || !next.isUnique;
        List<Obj> rest = new ArrayList<>(others);
        rest.add(leads ? next.identity : identity);
        rest.addAll(next.others);
        String both = form.length() + " " + form + leads + next.form;
        return new OpaqueText(leads ? identity : next.identity, isUnique || next.isUnique, both, rest);
    }

    boolean isSameAs(OpaqueText other) {
        if (others.contains(other.identity) || other.others.contains(identity)) {
            throw new Inspected();
        }
        if (identity.equals(other.identity)
                ? !(form.equals(other.form) && others.equals(other.others))
                : !(isUnique || other.isUnique)) {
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
