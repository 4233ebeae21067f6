package org.loopspec.js.regexp;

import org.jspecify.annotations.Nullable;

/** Reads the characters and escapes of a pattern, with the leniency of Annex B outside Unicode mode. */
final class Lexer {
    static final int NONE = -1;

    final String text;
    int position;

    /** The flags at the position. */
    Flags flags;

    /** How many groups capture, counting the whole match, and whether any has a name. */
    final int groupCount;

    final boolean hasNames;

    Lexer(String text, Flags flags) {
        this.text = text;
        this.flags = flags;
        int groups = 1;
        int classDepth = 0;
        boolean named = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\') {
                i++;
            } else if (c == '[' && (classDepth == 0 || flags.sets())) {
                classDepth++;
            } else if (c == ']' && classDepth > 0) {
                classDepth--;
            } else if (c == '(' && classDepth == 0) {
                boolean hasName =
                        text.startsWith("(?<", i) && !text.startsWith("(?<=", i) && !text.startsWith("(?<!", i);
                named |= hasName;
                groups += hasName || !text.startsWith("(?", i) ? 1 : 0;
            }
        }
        this.groupCount = groups;
        this.hasNames = named;
    }

    int peek() {
        return position < text.length() ? text.charAt(position) : NONE;
    }

    boolean sees(String expected) {
        return text.startsWith(expected, position);
    }

    boolean seesAny(String characters) {
        return peek() != NONE && characters.indexOf(peek()) >= 0;
    }

    boolean takes(String expected) {
        boolean seen = sees(expected);
        position += seen ? expected.length() : 0;
        return seen;
    }

    int next() {
        return next(flags.unicode());
    }

    private int next(boolean wholePoints) {
        int point = wholePoints ? text.codePointAt(position) : text.charAt(position);
        position += Character.charCount(point);
        return point;
    }

    /** A number of at most so many digits, which stops growing at the largest int; or NONE. */
    int number(int radix, int mostDigits) {
        long value = NONE;
        for (int count = 0; count < mostDigits && peek() < 128 && Character.digit(peek(), radix) >= 0; count++) {
            value = Math.min(Integer.MAX_VALUE, Math.max(0, value) * radix + Character.digit(next(), radix));
        }
        return (int) value;
    }

    private int hexDigits(int count) {
        int start = position;
        int value = number(16, count);
        if (position - start == count) {
            return value;
        }
        position = start;
        return NONE;
    }

    /** After a backslash: the set that an escape such as {@code d} or {@code p{L}} names, or null for any other. */
    @Nullable
    ClassSet classEscape(boolean inClass) {
        if (!seesAny(flags.unicode() ? "dDsSwWpP" : "dDsSwW")) {
            return null;
        }
        int letter = next();
        boolean negated = Character.isUpperCase(letter);
        ClassSet set = switch (Character.toLowerCase(letter)) {
            case 'd' -> ClassSet.of(CharSet.DIGITS);
            case 's' -> ClassSet.of(CharSet.SPACES);
            case 'w' -> ClassSet.of(flags.word());
            default -> folded(property(negated, inClass));
        };
        return negated ? ClassSet.of(set.characters().complement()) : set;
    }

    private ClassSet property(boolean negated, boolean inClass) {
        int end = text.indexOf('}', position);
        ClassSet set = takes("{") && end >= 0 ? Unicode.property(text.substring(position, end)) : null;
        if (set == null || (set.mayHaveStrings() && (negated || !flags.sets()))) {
            throw new InvalidPattern(inClass ? "Invalid property name in character class" : "Invalid property name");
        }
        position = end + 1;
        return set;
    }

    /** The standard's MaybeSimpleCaseFolding. */
    ClassSet folded(ClassSet set) {
        return flags.sets() && flags.ignoreCase() ? Unicode.closeOverCase(set) : set;
    }

    /** After a backslash: the character that the escape stands for. */
    int characterEscape(boolean inClass) {
        if (peek() == NONE) {
            throw new InvalidPattern("\\ at end of pattern");
        }
        if (seesAny("0123456789")) {
            return digitEscape();
        }
        int start = position;
        int letter = next();
        int value = switch (letter) {
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'v' -> 0xB;
            case 'b' -> '\b';
            case 'c' -> control(inClass);
            case 'x' -> hexDigits(2);
            case 'u' -> unicodeEscape(flags.unicode());
            default -> NONE;
        };
        if (value != NONE) {
            return value;
        }
        if (flags.unicode() && (letter == 'u' || letter == 'c')) {
            throw new InvalidPattern("Invalid Unicode escape");
        }
        if (letter == 'c') {
            position = start;
            return '\\';
        }
        String allowed = "^$\\.*+?()[]{}|/".concat(!inClass ? "" : flags.sets() ? "&-!#%,:;<=>@`~" : "-");
        if (flags.unicode() ? allowed.indexOf(letter) < 0 : letter == 'k' && hasNames) {
            throw new InvalidPattern("Invalid escape");
        }
        return letter;
    }

    private int control(boolean inClass) {
        boolean isLetter = peek() < 128 && Character.isLetter(peek());
        return isLetter || (inClass && !flags.unicode() && seesAny("0123456789_")) ? next() % 32 : NONE;
    }

    private int digitEscape() {
        if (!flags.unicode()) {
            return seesAny("89") ? next() : number(8, seesAny("0123") ? 3 : 2);
        }
        if (seesAny("89")) {
            throw new InvalidPattern("Invalid escape");
        }
        if (!takes("0") || seesAny("0123456789")) {
            throw new InvalidPattern("Invalid decimal escape");
        }
        return 0;
    }

    private int unicodeEscape(boolean unicode) {
        if (unicode && takes("{")) {
            int point = number(16, Integer.MAX_VALUE);
            return point < CharSet.END && takes("}") ? point : NONE;
        }
        int unit = hexDigits(4);
        int end = position;
        if (unicode && Character.isHighSurrogate((char) unit) && takes("\\u")) {
            char low = (char) hexDigits(4);
            if (Character.isLowSurrogate(low)) {
                return Character.toCodePoint((char) unit, low);
            }
        }
        position = end;
        return unit;
    }

    /** After a {@code <}: the name of a group. */
    String groupName() {
        StringBuilder name = new StringBuilder();
        do {
            boolean escaped = takes("\\u");
            int point = escaped ? unicodeEscape(true) : peek() == NONE ? NONE : next(true);
            if (point == NONE || !isNameCharacter(point, name.isEmpty())) {
                throw new InvalidPattern(
                        escaped && point == NONE ? "Invalid Unicode escape" : "Invalid capture group name");
            }
            name.appendCodePoint(point);
        } while (!takes(">"));
        return name.toString();
    }

    private static boolean isNameCharacter(int point, boolean first) {
        if (point < 128) {
            return point == '$' || (CharSet.WORD.contains(point) && !(first && Character.isDigit(point)));
        }
        return Unicode.isIdentifierCharacter(point, first) || (!first && (point == 0x200C || point == 0x200D));
    }
}
