package org.loopspec.js.builtins.string;

import org.loopspec.js.Intrinsic;

/** {@code Intl} (ECMA-402). Fake timers and formatters copy and wrap it as they load; calling any of it stops the run. */
public final class Intl {
    public static final Intrinsic INTL = Intrinsic.of("Intl", d -> {
        d.tag("Intl");
        d.unmodelledMethod("getCanonicalLocales", 1);
        d.unmodelledMethod("supportedValuesOf", 1).since(18);
        for (String name : "DateTimeFormat NumberFormat Collator PluralRules".split(" ", -1)) {
            d.value(name, service(name));
        }
        for (String name : "RelativeTimeFormat ListFormat Locale DisplayNames Segmenter".split(" ", -1)) {
            d.value(name, service(name)).since(16);
        }
        d.value("DurationFormat", service("DurationFormat")).since(23);
    });

    private Intl() {}

    private static Intrinsic service(String name) {
        String full = "Intl." + name;
        Intrinsic prototype = Intrinsic.of(full + ".prototype", d -> d.tag(full));
        return Intrinsic.of(full, d -> {
            d.constructor(name, 0, prototype, (vm, args) -> {
                        throw vm.notModelled(full);
                    })
                    .callable();
            d.unmodelledMethod("supportedLocalesOf", 1);
        });
    }
}
