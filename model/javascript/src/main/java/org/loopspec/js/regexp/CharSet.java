package org.loopspec.js.regexp;

import java.util.Arrays;

/** An immutable set of code points. */
final class CharSet {
    static final int END = Character.MAX_CODE_POINT + 1;
    static final CharSet EMPTY = new CharSet(new int[0]);
    static final CharSet DIGITS = range('0', '9');
    static final CharSet WORD =
            DIGITS.union(range('A', 'Z')).union(range('a', 'z')).union(of('_'));
    static final CharSet LINE_ENDS = anyOf("\n\r\u2028\u2029");
    static final CharSet SPACES =
            LINE_ENDS.union(range(0x2000, 0x200A)).union(anyOf("\t\u000B\f \u00A0\u1680\u202F\u205F\u3000\uFEFF"));

    /** The points at which membership changes, in order. */
    private final int[] bounds;

    CharSet(int[] bounds) {
        this.bounds = bounds;
    }

    static CharSet of(int member) {
        return range(member, member);
    }

    static CharSet range(int first, int last) {
        return new CharSet(new int[] {first, last + 1});
    }

    private static CharSet anyOf(String members) {
        CharSet set = EMPTY;
        for (int i = 0; i < members.length(); i++) {
            set = set.union(of(members.charAt(i)));
        }
        return set;
    }

    /** The first and the last member of each range in turn. */
    int[] ranges() {
        int[] ranges = bounds.clone();
        for (int i = 1; i < ranges.length; i += 2) {
            ranges[i]--;
        }
        return ranges;
    }

    boolean contains(int point) {
        int found = Arrays.binarySearch(bounds, point);
        return ((found < 0 ? ~found : found + 1) & 1) != 0;
    }

    CharSet union(CharSet other) {
        return combine(other, 0b1110);
    }

    CharSet intersection(CharSet other) {
        return combine(other, 0b1000);
    }

    CharSet minus(CharSet other) {
        return combine(other, 0b0010);
    }

    CharSet complement() {
        return new CharSet(new int[] {0, END}).minus(this);
    }

    /** Bit n of the table says whether a point is kept, where n is 1 for being in this set plus 2 for being in the other. */
    private CharSet combine(CharSet other, int table) {
        int[] result = new int[bounds.length + other.bounds.length];
        int count = 0;
        int i = 0;
        int j = 0;
        while (i < bounds.length || j < other.bounds.length) {
            int mine = i < bounds.length ? bounds[i] : Integer.MAX_VALUE;
            int theirs = j < other.bounds.length ? other.bounds[j] : Integer.MAX_VALUE;
            i += mine <= theirs ? 1 : 0;
            j += theirs <= mine ? 1 : 0;
            if (((table >> ((i & 1) + 2 * (j & 1))) & 1) != (count & 1)) {
                result[count++] = Math.min(mine, theirs);
            }
        }
        return new CharSet(Arrays.copyOf(result, count));
    }
}
