package org.loopspec.js.regexp;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.graalvm.shadowed.com.ibm.icu.lang.UCharacter;
import org.graalvm.shadowed.com.ibm.icu.lang.UProperty;
import org.graalvm.shadowed.com.ibm.icu.text.UnicodeSet;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;

/** What patterns need of Unicode's tables, from the copy of ICU that comes with the parser. */
final class Unicode {
    /** ICU has more binary properties than ECMA-262 allows. */
    private static final Set<String> BINARY = Set.of("""
    ASCII_Hex_Digit Alphabetic Bidi_Control Bidi_Mirrored Case_Ignorable Cased Changes_When_Casefolded
    Changes_When_Casemapped Changes_When_Lowercased Changes_When_NFKC_Casefolded Changes_When_Titlecased
    Changes_When_Uppercased Dash Default_Ignorable_Code_Point Deprecated Diacritic Emoji Emoji_Component
    Emoji_Modifier Emoji_Modifier_Base Emoji_Presentation Extended_Pictographic Extender Grapheme_Base
    Grapheme_Extend Hex_Digit IDS_Binary_Operator IDS_Trinary_Operator ID_Continue ID_Start Ideographic
    Join_Control Logical_Order_Exception Lowercase Math Noncharacter_Code_Point Pattern_Syntax
    Pattern_White_Space Quotation_Mark Radical Regional_Indicator Sentence_Terminal Soft_Dotted
    Terminal_Punctuation Unified_Ideograph Uppercase Variation_Selector White_Space XID_Continue XID_Start
    """.split("\\s"));

    private static final Set<String> OF_STRINGS = Set.of(
            "Basic_Emoji",
            "Emoji_Keycap_Sequence",
            "RGI_Emoji",
            "RGI_Emoji_Flag_Sequence",
            "RGI_Emoji_Modifier_Sequence",
            "RGI_Emoji_Tag_Sequence",
            "RGI_Emoji_ZWJ_Sequence");

    private static final Map<Integer, int[]> CASE_VARIANTS = new ConcurrentHashMap<>();

    private Unicode() {}

    /** What {@code \\p} matches with this between its braces, or null if that names no property. */
    static @Nullable ClassSet property(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) {
            return lone(text);
        }
        String value = text.substring(equals + 1);
        return switch (text.substring(0, equals)) {
            case "gc", "General_Category" ->
                valued(UProperty.GENERAL_CATEGORY_MASK, UProperty.GENERAL_CATEGORY_MASK, value);
            case "sc", "Script" -> valued(UProperty.SCRIPT, UProperty.SCRIPT, value);
            case "scx", "Script_Extensions" -> valued(UProperty.SCRIPT_EXTENSIONS, UProperty.SCRIPT, value);
            default -> null;
        };
    }

    private static @Nullable ClassSet lone(String name) {
        if (name.equals("Any") || name.equals("ASCII") || name.equals("Assigned")) {
            return convert(new UnicodeSet("[:" + name + ":]"), false);
        }
        for (int property = UProperty.BINARY_START; property <= UProperty.RGI_EMOJI; property++) {
            int candidate = property;
            String full = UCharacter.getPropertyName(property, UProperty.NameChoice.LONG);
            if ((BINARY.contains(full) || OF_STRINGS.contains(full))
                    && isAlias(name, choice -> UCharacter.getPropertyName(candidate, choice))) {
                return convert(new UnicodeSet().applyIntPropertyValue(property, 1), OF_STRINGS.contains(full));
            }
        }
        return property("gc=".concat(name));
    }

    private static @Nullable ClassSet valued(int property, int namedAs, String name) {
        int value;
        try {
            value = UCharacter.getPropertyValueEnum(namedAs, name);
        } catch (IllegalArgumentException unknown) {
            return null;
        }
        if (!isAlias(name, choice -> UCharacter.getPropertyValueName(namedAs, value, choice))) {
            return null;
        }
        UnicodeSet members = new UnicodeSet().applyIntPropertyValue(property, value);
        return members.isEmpty() ? null : convert(members, false);
    }

    /** ICU matches names loosely, and ECMA-262 exactly. ICU throws once its list of aliases has ended. */
    private static boolean isAlias(String name, IntFunction<@Nullable String> aliases) {
        try {
            int choice = 0;
            while (!name.equals(aliases.apply(choice))) {
                choice++;
            }
            return true;
        } catch (IllegalArgumentException noMore) {
            return false;
        }
    }

    private static ClassSet convert(UnicodeSet set, boolean ofStrings) {
        int[] bounds = new int[2 * set.getRangeCount()];
        for (int i = 0; i < bounds.length; i += 2) {
            bounds[i] = set.getRangeStart(i / 2);
            bounds[i + 1] = set.getRangeEnd(i / 2) + 1;
        }
        return new ClassSet(new CharSet(bounds), Set.copyOf(set.strings()), ofStrings);
    }

    /** The set with every other case of its members, and with its strings folded. */
    static ClassSet closeOverCase(ClassSet set) {
        UnicodeSet closed = new UnicodeSet(set.characters().ranges()).closeOver(UnicodeSet.SIMPLE_CASE_INSENSITIVE);
        set.strings().forEach(closed::add);
        return convert(closed.closeOver(UnicodeSet.SIMPLE_CASE_INSENSITIVE), set.mayHaveStrings());
    }

    /** The characters that the standard's Canonicalize makes the same as this one, itself included. */
    static int[] caseVariants(int point, boolean unicode) {
        return CASE_VARIANTS.computeIfAbsent(unicode ? point : ~point, unused -> {
            UnicodeSet related = new UnicodeSet(point, point)
                    .closeOver(unicode ? UnicodeSet.SIMPLE_CASE_INSENSITIVE : UnicodeSet.CASE_INSENSITIVE);
            return IntStream.range(0, related.removeAllStrings().size())
                    .map(related::charAt)
                    .filter(other -> unicode || upperCase(other) == upperCase(point))
                    .toArray();
        });
    }

    private static int upperCase(int unit) {
        String upper = UCharacter.toUpperCase(ULocale.ROOT, Character.toString(unit));
        return upper.length() != 1 || (unit >= 128 && upper.charAt(0) < 128) ? unit : upper.charAt(0);
    }

    static boolean isIdentifierCharacter(int point, boolean first) {
        return UCharacter.hasBinaryProperty(point, first ? UProperty.ID_START : UProperty.ID_CONTINUE);
    }
}
