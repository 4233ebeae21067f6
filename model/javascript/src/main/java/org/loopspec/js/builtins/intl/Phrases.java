package org.loopspec.js.builtins.intl;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.graalvm.shadowed.com.ibm.icu.number.NumberFormatter;
import org.graalvm.shadowed.com.ibm.icu.text.DisplayContext;
import org.graalvm.shadowed.com.ibm.icu.text.ListFormatter;
import org.graalvm.shadowed.com.ibm.icu.text.PluralRules;
import org.graalvm.shadowed.com.ibm.icu.text.RelativeDateTimeFormatter;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.loopspec.js.Args;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Intl.PluralRules}, {@code Intl.ListFormat} and {@code Intl.RelativeTimeFormat}. */
final class Phrases {
    private static final Option STYLE = Option.text("style", "long", "short", "narrow");
    private static final List<String> UNITS =
            List.of("second", "minute", "hour", "day", "week", "month", "quarter", "year");

    static final Service PLURAL_RULES = new Service(
            "PluralRules", NumberFormats.withDigits(Option.text("type", "cardinal", "ordinal")), (service, d) -> {
                d.unmodelledMethod("resolvedOptions", 0);
                service.method(d, "select", 1, Phrases::plural);
                d.unmodelledMethod("selectRange", 2).since(19);
            });

    static final Service LIST = new Service(
            "ListFormat", List.of(Option.text("type", "conjunction", "disjunction", "unit"), STYLE), (service, d) -> {
                d.unmodelledMethod("resolvedOptions", 0);
                service.method(d, "format", 1, Phrases::list);
                d.unmodelledMethod("formatToParts", 1);
            });

    static final Service RELATIVE_TIME = new Service(
            "RelativeTimeFormat",
            List.of(Option.unmodelled("numberingSystem"), STYLE, Option.text("numeric", "always", "auto")),
            (service, d) -> {
                d.unmodelledMethod("resolvedOptions", 0);
                service.method(d, "format", 2, Phrases::relativeTime);
                d.unmodelledMethod("formatToParts", 2);
            });

    private Phrases() {}

    private static Value plural(Vm vm, Settings settings, Args args) {
        ULocale locale = settings.locale(vm);
        PluralRules rules = PluralRules.forLocale(locale, settings.choice("type", PluralRules.PluralType.CARDINAL));
        return Str.of(rules.select(NumberFormatter.forSkeleton(NumberFormats.precision(vm, settings))
                .locale(locale)
                .format(vm.toNumber(args.get(0)))));
    }

    private static Value list(Vm vm, Settings settings, Args args) {
        List<String> items = new ArrayList<>();
        for (Value item : args.get(0).isUndefined() ? List.<Value>of() : vm.toList(args.get(0))) {
            if (!(item instanceof Str text)) {
                throw vm.typeError("Iterable yielded " + vm.describe(item) + " which is not a string");
            }
            items.add(text.text());
        }
        ListFormatter.Type type = switch (settings.get("type", "")) {
            case "disjunction" -> ListFormatter.Type.OR;
            case "unit" -> ListFormatter.Type.UNITS;
            default -> ListFormatter.Type.AND;
        };
        ListFormatter.Width width = settings.is("style", "long")
                ? ListFormatter.Width.WIDE
                : settings.choice("style", ListFormatter.Width.WIDE);
        return Str.of(
                ListFormatter.getInstance(settings.locale(vm), type, width).format(items));
    }

    private static Value relativeTime(Vm vm, Settings settings, Args args) {
        double amount = vm.toNumber(args.get(0));
        String given = vm.toText(args.get(1));
        String name = given.endsWith("s") ? given.substring(0, given.length() - 1) : given;
        if (!Double.isFinite(amount)) {
            throw vm.rangeError(
                    "Invalid argument " + Num.format(amount) + " for Intl.RelativeTimeFormat.prototype.format");
        }
        if (!UNITS.contains(name)) {
            throw vm.rangeError("Invalid unit argument for Intl.RelativeTimeFormat.prototype.format() '" + given + "'");
        }
        RelativeDateTimeFormatter format = RelativeDateTimeFormatter.getInstance(
                settings.locale(vm),
                null,
                settings.choice("style", RelativeDateTimeFormatter.Style.LONG),
                DisplayContext.CAPITALIZATION_NONE);
        var unit = RelativeDateTimeFormatter.RelativeDateTimeUnit.valueOf(name.toUpperCase(Locale.ROOT));
        return Str.of(
                settings.is("numeric", "auto") ? format.format(amount, unit) : format.formatNumeric(amount, unit));
    }
}
