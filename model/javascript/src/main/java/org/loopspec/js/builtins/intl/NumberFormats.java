package org.loopspec.js.builtins.intl;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.graalvm.shadowed.com.ibm.icu.number.NumberFormatter;
import org.graalvm.shadowed.com.ibm.icu.util.Currency;
import org.graalvm.shadowed.com.ibm.icu.util.MeasureUnit;
import org.loopspec.js.BigInt;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Intl.NumberFormat}, and {@code toLocaleString} of numbers. The options become one of ICU's skeletons. */
public final class NumberFormats {
    static final List<Option> DIGITS = List.of(
            Option.digits("minimumIntegerDigits"),
            Option.digits("minimumFractionDigits"),
            Option.digits("maximumFractionDigits"),
            Option.digits("minimumSignificantDigits"),
            Option.digits("maximumSignificantDigits"),
            Option.unmodelled("roundingIncrement"),
            Option.unmodelled("roundingMode"),
            Option.unmodelled("roundingPriority"),
            Option.unmodelled("trailingZeroDisplay"));

    static final Service SERVICE = new Service(
            "NumberFormat",
            withDigits(
                    Option.unmodelled("numberingSystem"),
                    Option.text("style", "decimal", "percent", "currency", "unit"),
                    Option.text("currency"),
                    Option.text("currencyDisplay", "code", "symbol", "narrowSymbol", "name"),
                    Option.unmodelled("currencySign"),
                    Option.text("unit"),
                    Option.text("unitDisplay", "short", "narrow", "long"),
                    Option.text("notation", "standard", "scientific", "engineering", "compact"),
                    Option.text("compactDisplay", "short", "long"),
                    Option.text("useGrouping"),
                    Option.text("signDisplay", "auto", "never", "always", "exceptZero", "negative")),
            (service, d) -> {
                d.unmodelledMethod("resolvedOptions", 0);
                d.unmodelledMethod("formatToParts", 1);
                service.boundMethod(d, "format", 1, (vm, settings, args) -> format(vm, settings, args.get(0)));
                d.unmodelledMethod("formatRange", 2).since(19);
                d.unmodelledMethod("formatRangeToParts", 2).since(19);
            });

    private static final int MOST_SIGNIFICANT = 21;

    private NumberFormats() {}

    static List<Option> withDigits(Option... others) {
        List<Option> all = new ArrayList<>(List.of(others));
        all.addAll(DIGITS);
        return all;
    }

    public static Str toLocaleString(Vm vm, Value number, Value locales, Value options) {
        return format(vm, SERVICE.settings(vm, locales, options), number);
    }

    private static Str format(Vm vm, Settings settings, Value value) {
        if (value instanceof Str text && text.length() > 15) {
            throw vm.notModelled("Intl.NumberFormat of a long numeral");
        }
        Value numeric = vm.toNumeric(value);
        Number number = numeric instanceof BigInt big ? big.value() : (Number) vm.toNumber(numeric);
        String skeleton = String.join(
                " ",
                unit(vm, settings),
                precision(vm, settings),
                notation(settings),
                grouping(settings),
                sign(settings));
        return Str.of(NumberFormatter.forSkeleton(skeleton)
                .locale(settings.locale(vm))
                .format(number)
                .toString());
    }

    private static String unit(Vm vm, Settings settings) {
        if (settings.is("style", "currency")) {
            return "currency/" + currency(vm, settings)
                    + switch (settings.get("currencyDisplay", "symbol")) {
                        case "code" -> " unit-width-iso-code";
                        case "name" -> " unit-width-full-name";
                        case "narrowSymbol" -> " unit-width-narrow";
                        default -> "";
                    };
        }
        if (!settings.is("style", "unit")) {
            return settings.is("style", "percent") ? "percent scale/100" : "";
        }
        String unit = settings.get("unit", "");
        if (MeasureUnit.getAvailable().stream()
                .noneMatch(known -> known.getSubtype().equals(unit))) {
            throw vm.notModelled("Intl.NumberFormat with the unit '" + unit + "'");
        }
        return "unit/" + unit + " unit-width-"
                + settings.get("unitDisplay", "short").replace("long", "full-name");
    }

    private static String currency(Vm vm, Settings settings) {
        if (!settings.has("currency")) {
            throw vm.typeError("Currency code is required with currency style.");
        }
        String code = settings.get("currency", "");
        if (!code.matches("[A-Za-z]{3}")) {
            throw vm.rangeError("Invalid currency code : " + code);
        }
        return code.toUpperCase(Locale.ROOT);
    }

    /** The standard's SetNumberFormatDigitOptions. */
    static String precision(Vm vm, Settings settings) {
        String common =
                "rounding-mode-half-up integer-width/*" + "0".repeat(settings.digits("minimumIntegerDigits", 1));
        if (settings.has("minimumSignificantDigits") || settings.has("maximumSignificantDigits")) {
            return common + " "
                    + pattern(
                            vm,
                            "@",
                            settings.digits("minimumSignificantDigits", 1),
                            settings.digits("maximumSignificantDigits", MOST_SIGNIFICANT),
                            "Significant");
        }
        if (settings.is("notation", "compact")
                && !settings.has("minimumFractionDigits")
                && !settings.has("maximumFractionDigits")) {
            return common;
        }
        boolean money = settings.is("style", "currency")
                && (settings.get("notation", "standard").equals("standard")
                        || !vm.engine().since(24));
        int usualLeast = money ? Currency.getInstance(currency(vm, settings)).getDefaultFractionDigits() : 0;
        int usualMost = money || settings.is("style", "percent") ? usualLeast : 3;
        int least = settings.digits(
                "minimumFractionDigits", Math.min(usualLeast, settings.digits("maximumFractionDigits", usualLeast)));
        return common + " ."
                + pattern(
                        vm,
                        "0",
                        least,
                        settings.digits("maximumFractionDigits", Math.max(least, usualMost)),
                        "Fraction");
    }

    private static String pattern(Vm vm, String digit, int least, int most, String kind) {
        if (most < least || (digit.equals("@") && (least == 0 || most > MOST_SIGNIFICANT))) {
            throw vm.rangeError("maximum" + kind + "Digits value is out of range.");
        }
        return digit.repeat(least) + "#".repeat(most - least);
    }

    private static String notation(Settings settings) {
        return settings.is("notation", "compact")
                ? "compact-" + settings.get("compactDisplay", "short")
                : settings.get("notation", "standard").replace("standard", "");
    }

    private static String grouping(Settings settings) {
        return switch (settings.get("useGrouping", settings.is("notation", "compact") ? "min2" : "auto")) {
            case "auto" -> "group-auto";
            case "min2" -> "group-min2";
            case "false", "null", "0", "" -> "group-off";
            default -> "group-on-aligned";
        };
    }

    private static String sign(Settings settings) {
        return "sign-" + settings.get("signDisplay", "auto").replace("exceptZero", "except-zero");
    }
}
