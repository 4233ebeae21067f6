package org.loopspec.js.builtins.intl;

import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The {@code Intl} object. */
public final class Intl {
    public static final Intrinsic INTL = Intrinsic.of("Intl", Intl::declare);

    private static final Service DISPLAY_NAMES = Service.unmodelled("DisplayNames", "resolvedOptions", "of");
    private static final Service DURATION_FORMAT =
            Service.unmodelled("DurationFormat", "resolvedOptions", "format", "formatToParts");

    private Intl() {}

    private static void declare(Declaration d) {
        d.tag("Intl");
        d.method(
                "getCanonicalLocales",
                1,
                (vm, args) -> vm.newArray(Settings.canonical(vm, args.get(0)).stream()
                        .map(Str::of)
                        .toList()));
        d.unmodelledMethod("supportedValuesOf", 1).since(18);
        d.value("DateTimeFormat", DateFormats.SERVICE.constructor);
        d.value("NumberFormat", NumberFormats.SERVICE.constructor);
        d.value("Collator", Collation.SERVICE.constructor);
        d.value("PluralRules", Phrases.PLURAL_RULES.constructor);
        d.value("RelativeTimeFormat", Phrases.RELATIVE_TIME.constructor).since(12);
        d.value("ListFormat", Phrases.LIST.constructor).since(12);
        d.unmodelledMethod("Locale", 1).callable().since(12);
        d.value("DisplayNames", DISPLAY_NAMES.constructor).since(14);
        d.value("Segmenter", Segments.SERVICE.constructor).since(16);
        d.value("DurationFormat", DURATION_FORMAT.constructor).since(23);
    }

    /** The locale of a method such as {@code toLocaleUpperCase}. */
    public static ULocale locale(Vm vm, Value locales) {
        return Collation.SERVICE.settings(vm, locales, Value.UNDEFINED).locale(vm);
    }
}
