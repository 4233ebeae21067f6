package org.loopspec.js.builtins.string;

import java.text.Normalizer;
import java.util.Locale;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.intl.Collation;

/** The methods of {@code String.prototype} that depend on Unicode's tables or on a locale (ECMA-262, 22.1.3). */
public final class UnicodeMethods {
    private UnicodeMethods() {}

    static void declare(Declaration d) {
        StringPrototype.method(
                        d,
                        "isWellFormed",
                        0,
                        (vm, self, args) -> Bool.of(wellFormed(self).equals(self)))
                .since(20);
        StringPrototype.method(d, "toWellFormed", 0, (vm, self, args) -> StringPrototype.made(vm, wellFormed(self)))
                .since(20);
        StringPrototype.method(
                d,
                "localeCompare",
                1,
                (vm, self, args) ->
                        Collation.localeCompare(vm, self, vm.toText(args.get(0)), args.get(1), args.get(2)));
        StringPrototype.method(d, "normalize", 0, UnicodeMethods::normalize);
        casing(
                d,
                "LowerCase",
                (vm, self, args) ->
                        StringPrototype.made(vm, isAscii(self) ? self.toLowerCase(Locale.ROOT) : Icu.lowerCase(self)));
        casing(
                d,
                "UpperCase",
                (vm, self, args) ->
                        StringPrototype.made(vm, isAscii(self) ? self.toUpperCase(Locale.ROOT) : Icu.upperCase(self)));
    }

    private static void casing(Declaration d, String name, StringPrototype.Method method) {
        StringPrototype.method(d, "to".concat(name), 0, method);
        StringPrototype.method(d, "toLocale".concat(name), 0, (vm, self, args) -> {
            return Checks.isDefaultLocale(args)
                    ? method.call(vm, self, args)
                    : StringPrototype.made(vm, Icu.inLocale(vm, self, args.get(0), name.equals("UpperCase")));
        });
    }

    /** ICU is slow to load, and the JDK's older tables serve for these. */
    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 128) {
                return false;
            }
        }
        return true;
    }

    /** Whether the character at an index is a surrogate without its partner. */
    public static boolean isLoneSurrogate(String text, int index) {
        char unit = text.charAt(index);
        return Character.isHighSurrogate(unit)
                ? text.codePointAt(index) == unit
                : Character.isLowSurrogate(unit) && text.codePointBefore(index + 1) == unit;
    }

    /** The text with each lone surrogate replaced by U+FFFD. */
    public static String wellFormed(String text) {
        char[] units = text.toCharArray();
        for (int i = 0; i < units.length; i++) {
            units[i] = isLoneSurrogate(text, i) ? '\uFFFD' : units[i];
        }
        return new String(units);
    }

    private static Value normalize(Vm vm, String self, Args args) {
        String wanted = args.get(0).isUndefined() ? "NFC" : vm.toText(args.get(0));
        for (Normalizer.Form form : Normalizer.Form.values()) {
            if (form.name().equals(wanted)) {
                return StringPrototype.made(vm, Normalizer.normalize(self, form));
            }
        }
        throw vm.rangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
    }
}
