package org.loopspec.js.builtins.string;

import org.graalvm.shadowed.com.ibm.icu.lang.UCharacter;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.intl.Intl;

/** What V8 leaves to ICU, by the copy of ICU that comes with the parser. English uses its root locale. */
final class Icu {
    private Icu() {}

    static String inLocale(Vm vm, String text, Value locales, boolean upper) {
        ULocale locale = Intl.locale(vm, locales);
        return upper ? UCharacter.toUpperCase(locale, text) : UCharacter.toLowerCase(locale, text);
    }

    static String lowerCase(String text) {
        return UCharacter.toLowerCase(ULocale.ROOT, text);
    }

    static String upperCase(String text) {
        return UCharacter.toUpperCase(ULocale.ROOT, text);
    }
}
