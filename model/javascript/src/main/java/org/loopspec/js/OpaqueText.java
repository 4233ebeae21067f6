package org.loopspec.js;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a string that stands for any value of its kind, such as a random id or a formatted time. It can be
 * stored, copied and joined, and a unique one can be compared and used as a key. Any other use throws {@link Inspected}, so
 * only a search that can give up makes these.
 *
 * @param identity the same for all the strings that were made of one value
 * @param isUnique whether it differs from every string that was not made of that value
 * @param form how this one was made of the value
 * @param others the further values that it was joined to
 * @param shape the text with {@link #DIGIT} for each unknown character, if those are all hexadecimal digits
 */
public record OpaqueText(
        Obj identity,
        boolean isUnique,
        String form,
        List<Obj> others,
        @Nullable String shape) {
    /** The length of a string whose length is not known. */
    public static final int ANY_LENGTH = -1;

    public static final char DIGIT = '$';

    /** A part of a random text that has fewer characters is too likely to come twice. */
    private static final int SHORTEST_UNIQUE = 6;

    /** The program has looked at what such a string holds. No {@code catch} of the program runs. */
    public static final class Inspected extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Inspected() {
            super(null, null, false, false);
        }
    }

    /** Some text of which nothing is known, but that it is not empty. */
    public static Str any(Vm vm) {
        return of(newIdentity(vm), false, "any", ANY_LENGTH);
    }

    /** Any text of a shape, whose digits may be random. */
    public static Str shaped(Obj identity, boolean isRandom, String shape) {
        return new OpaqueText(identity, isRandom, "", List.of(), shape).reshaped("shaped", shape);
    }

    /** What an operation, which has looked only at this one's shape, has made of it. */
    public Str reshaped(String operation, String newShape) {
        long digits = newShape.chars().filter(unit -> unit == DIGIT).count();
        OpaqueText result = new OpaqueText(
                identity, isUnique && digits >= SHORTEST_UNIQUE, form + " " + operation, others, newShape);
        return digits == 0 ? Str.of(newShape) : Str.opaque(result, newShape.length());
    }

    public static Obj newIdentity(Vm vm) {
        return vm.newScope(new Value[1]);
    }

    /** Random bytes in an encoding that loses none of them. */
    public static Str encoded(Obj identity, String encoding, int length) {
        return of(identity, length >= SHORTEST_UNIQUE, encoding, length);
    }

    public static Str of(Obj identity, boolean isUnique, String form, int length) {
        return Str.opaque(new OpaqueText(identity, isUnique, form, List.of(), null), length);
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
        return new OpaqueText(identity, isUnique, before.length() + " " + before + form + after, others, null);
    }

    OpaqueText before(OpaqueText next) {
        boolean leads = isUnique || !next.isUnique;
        List<Obj> rest = new ArrayList<>(others);
        rest.add(leads ? next.identity : identity);
        rest.addAll(next.others);
        String both = form.length() + " " + form + leads + next.form;
        return new OpaqueText(leads ? identity : next.identity, isUnique || next.isUnique, both, rest, null);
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

    /** Stands for its use as the key of a property. A few hexadecimal digits may well spell an index. */
    void requireName() {
        requireUnique();
        if (shape != null && shape.matches("[$0-9]{1,10}")) {
            throw new Inspected();
        }
    }

    /** Stands for a use that only a unique text allows. */
    void requireUnique() {
        if (!isUnique) {
            throw new Inspected();
        }
    }
}
