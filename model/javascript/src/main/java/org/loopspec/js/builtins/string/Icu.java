package org.loopspec.js.builtins.string;

import org.graalvm.shadowed.com.ibm.icu.lang.UCharacter;
import org.graalvm.shadowed.com.ibm.icu.text.Collator;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;

/** What V8 leaves to ICU, by the copy of ICU that comes with the parser. English uses its root locale. */
final class Icu {
    private Icu() {}

    static int compare(String left, String right) {
        Collator collator = Collator.getInstance(ULocale.ROOT);
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        return collator.compare(left, right);
    }

    static String lowerCase(String text) {
        return UCharacter.toLowerCase(ULocale.ROOT, text);
    }

    static String upperCase(String text) {
        return UCharacter.toUpperCase(ULocale.ROOT, text);
    }
}
