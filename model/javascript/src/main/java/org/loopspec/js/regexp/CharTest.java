package org.loopspec.js.regexp;

/** The standard's CharacterSetMatcher, with its answers for ASCII worked out beforehand. */
final class CharTest {
    static final int LONG_S = 0x17F;
    static final int KELVIN = 0x212A;

    private final CharSet set;
    private final boolean inverted;
    private final Flags flags;
    private final long below64;
    private final long below128;

    CharTest(CharSet set, boolean inverted, Flags flags) {
        this.set = set;
        this.inverted = inverted;
        this.flags = flags;
        long[] ascii = new long[2];
        int[] ranges = set.ranges();
        for (int i = 0; i < ranges.length; i += 2) {
            for (int point = ranges[i]; point <= ranges[i + 1] && point < 128; point++) {
                add(ascii, point);
            }
        }
        if (flags.unicode() && flags.ignoreCase() && set.contains(LONG_S)) {
            add(ascii, 's');
        }
        if (flags.unicode() && flags.ignoreCase() && set.contains(KELVIN)) {
            add(ascii, 'k');
        }
        below64 = inverted ? ~ascii[0] : ascii[0];
        below128 = inverted ? ~ascii[1] : ascii[1];
    }

    private void add(long[] ascii, int point) {
        ascii[point >> 6] |= 1L << point;
        if (flags.ignoreCase() && Character.isLetter(point)) {
            ascii[1] |= 1L << (point ^ ('a' - 'A'));
        }
    }

    boolean accepts(int point) {
        return point < 128
                ? (((point < 64 ? below64 : below128) >>> point) & 1) != 0
                : containsAnyCase(point) != inverted;
    }

    private boolean containsAnyCase(int point) {
        if (set.contains(point) || !flags.ignoreCase()) {
            return set.contains(point);
        }
        for (int variant : Unicode.caseVariants(point, flags.unicode())) {
            if (set.contains(variant)) {
                return true;
            }
        }
        return false;
    }
}
