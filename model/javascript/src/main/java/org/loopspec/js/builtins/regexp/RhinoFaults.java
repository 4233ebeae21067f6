package org.loopspec.js.builtins.regexp;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where Rhino's matcher differs from V8's, as found by test262 and by running random patterns on both. */
final class RhinoFaults {
    private static final String CLASS = "\\[(?:[^\\]\\\\]++|\\\\.)*+]";
    private static final String ATOM = "(?:\\\\.|" + CLASS + "|[^()|])";

    /** An escape, a character class, the opening of a group, a count, any other character, or the end. */
    private static final Pattern TOKEN = Pattern.compile(
            "\\\\.|" + CLASS + "|\\((?:\\?(?:[:=!]|<[=!]|<[^>]*>))?|\\{\\d+,?\\d*}|.|\\z", Pattern.DOTALL);

    /** With the u flag: a trail surrogate, or a property other than a script or a category of assigned characters. */
    private static final Pattern DOUBTFUL_ESCAPE = Pattern.compile(
            "\\\\u[dD][c-fC-F]|\\\\[pP]\\{(?!(?:[LMNPSZ][a-z]?|ASCII|Letter|Mark|Number|Punctuation|Symbol|(?:Script|sc)=(?!Unknown|Zzzz)\\w+)})");

    /** Rhino cuts these off at U+FFFF. */
    private static final Pattern NEGATED_ESCAPE = Pattern.compile("\\\\[DSW]");

    /** With the u flag, Rhino takes the hyphen of {@code [\w-]} for a range. */
    private static final Pattern LAST_HYPHEN = Pattern.compile("(?<=\\\\[dsw])-(?=]$)");

    /** Rhino miscompiles an empty alternative, and a lazy quantifier at the edge of a lookaround. This pads them. */
    private static final String NOTHING = "x{0}";

    /** A lookbehind that has groups, or alternatives of several terms, which Rhino does not always reverse. */
    private static final Pattern INTRICATE_LOOKBEHIND =
            Pattern.compile("\\(\\?<[=!](?!(?:" + ATOM + "*+|" + ATOM + "?(?:\\|" + ATOM + "?)++|[\\w |]*+)\\))");

    private static final Pattern LOOKAROUND = Pattern.compile("\\(\\?<?[=!]");
    private static final Set<String> QUANTIFIERS = Set.of("*", "+", "?");
    private static final Set<String> ASSERTIONS = Set.of("^", "$", "\\b", "\\B");

    private RhinoFaults() {}

    /** A pattern of the same meaning that Rhino gets right, or null if there is none. */
    static @Nullable String avoid(RegExpSlots slots) {
        if ((slots.has('u') && DOUBTFUL_ESCAPE.matcher(slots.pattern()).find())
                || INTRICATE_LOOKBEHIND.matcher(slots.pattern()).find()) {
            return null;
        }
        StringBuilder safe = new StringBuilder();
        boolean alternativeIsEmpty = true;
        boolean repeatable = false;
        boolean padded = LOOKAROUND.matcher(slots.pattern()).find();
        for (Matcher tokens = TOKEN.matcher(slots.pattern()); tokens.find(); ) {
            String token = tokens.group();
            boolean count = token.startsWith("{") && token.length() > 1;
            // Rhino takes the first two, which are errors.
            if (token.equals("[")
                    || (count && !repeatable)
                    || (slots.has('u')
                            && token.startsWith("[")
                            && NEGATED_ESCAPE.matcher(token).find())) {
                return null;
            }
            boolean ends = token.isEmpty() || token.equals("|") || token.equals(")");
            boolean quantifies = count || QUANTIFIERS.contains(token);
            safe.append((alternativeIsEmpty ? ends || (padded && !quantifies) : ends && padded) ? NOTHING : "")
                    .append(slots.has('u') ? LAST_HYPHEN.matcher(token).replaceFirst("\\\\-") : token);
            alternativeIsEmpty = token.equals("|") || token.startsWith("(");
            repeatable = !alternativeIsEmpty && !quantifies && !ASSERTIONS.contains(token);
        }
        return safe.toString();
    }

    /** Whether a match would ask for the properties of characters that are newer than the JDK's tables. */
    static boolean needsNewerUnicode(RegExpSlots slots, String text) {
        return slots.has('u')
                && (slots.pattern().contains("\\p") || slots.pattern().contains("\\P"))
                && !text.codePoints().allMatch(Character::isDefined);
    }
}
