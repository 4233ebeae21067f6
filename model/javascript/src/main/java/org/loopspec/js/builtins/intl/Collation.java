package org.loopspec.js.builtins.intl;

import java.util.List;
import java.util.Map;
import org.graalvm.shadowed.com.ibm.icu.text.Collator;
import org.graalvm.shadowed.com.ibm.icu.text.RuleBasedCollator;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Intl.Collator} and {@code localeCompare}. */
public final class Collation {
    static final Service SERVICE = new Service(
            "Collator",
            List.of(
                    Option.text("usage", "sort", "search"),
                    Option.unmodelled("collation"),
                    Option.flag("numeric"),
                    Option.text("caseFirst", "upper", "lower", "false"),
                    Option.text("sensitivity", "base", "accent", "case", "variant"),
                    Option.flag("ignorePunctuation")),
            (service, d) -> {
                d.unmodelledMethod("resolvedOptions", 0);
                service.boundMethod(
                        d,
                        "compare",
                        2,
                        (vm, settings, args) -> compare(vm, settings, vm.toText(args.get(0)), vm.toText(args.get(1))));
            });

    /** A sort asks for the same one again and again. */
    private static volatile Map.@Nullable Entry<Settings, Collator> latest;

    private Collation() {}

    public static Value localeCompare(Vm vm, String left, String right, Value locales, Value options) {
        Settings settings = SERVICE.settings(vm, locales, options);
        boolean isDefault = locales.isUndefined() && options.isUndefined();
        return compare(
                vm,
                isDefault ? new Settings(settings.service(), settings.tag(), settings.options(), null) : settings,
                left,
                right);
    }

    private static Value compare(Vm vm, Settings settings, String left, String right) {
        Map.Entry<Settings, Collator> known = latest;
        if (known == null || !known.getKey().equals(settings)) {
            known = Map.entry(settings, collator(vm, settings));
            latest = known;
        }
        return Num.of(known.getValue().compare(left, right));
    }

    private static Collator collator(Vm vm, Settings settings) {
        ULocale locale = settings.locale(vm);
        RuleBasedCollator collator = (RuleBasedCollator) Collator.getInstance(
                settings.is("usage", "search") ? locale.setKeywordValue("collation", "search") : locale);
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        collator.setStrength(
                switch (settings.get("sensitivity", "variant")) {
                    case "base", "case" -> Collator.PRIMARY;
                    case "accent" -> Collator.SECONDARY;
                    default -> Collator.TERTIARY;
                });
        collator.setCaseLevel(settings.is("sensitivity", "case"));
        if (settings.has("numeric")) {
            collator.setNumericCollation(settings.is("numeric", "true"));
        }
        if (settings.has("caseFirst")) {
            collator.setUpperCaseFirst(settings.is("caseFirst", "upper"));
            collator.setLowerCaseFirst(settings.is("caseFirst", "lower"));
        }
        if (settings.has("ignorePunctuation")) {
            collator.setAlternateHandlingShifted(settings.is("ignorePunctuation", "true"));
        }
        return collator.freeze();
    }
}
