package org.loopspec.js.builtins.intl;

import java.text.AttributedCharacterIterator;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.graalvm.shadowed.com.ibm.icu.text.DateFormat;
import org.graalvm.shadowed.com.ibm.icu.text.DateTimePatternGenerator;
import org.graalvm.shadowed.com.ibm.icu.text.SimpleDateFormat;
import org.graalvm.shadowed.com.ibm.icu.util.GregorianCalendar;
import org.graalvm.shadowed.com.ibm.icu.util.TimeZone;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.date.LocalZone;

/** {@code Intl.DateTimeFormat}, and the {@code toLocale...} methods of dates. The options become one of ICU's skeletons. */
@SuppressWarnings("JavaUtilDate") // ICU takes nothing else.
public final class DateFormats {
    private static final List<String> STYLES = List.of("full", "long", "medium", "short");
    private static final List<String> DATE_FIELDS = List.of("weekday", "year", "month", "day");
    private static final List<String> TIME_FIELDS =
            List.of("dayPeriod", "hour", "minute", "second", "fractionalSecondDigits");
    private static final Map<String, String> PART_TYPES = Map.ofEntries(
            Map.entry("era", "era"),
            Map.entry("year", "year"),
            Map.entry("month", "month"),
            Map.entry("day of month", "day"),
            Map.entry("day of week", "weekday"),
            Map.entry("local day of week", "weekday"),
            Map.entry("am pm", "dayPeriod"),
            Map.entry("flexible day period", "dayPeriod"),
            Map.entry("minute", "minute"),
            Map.entry("second", "second"),
            Map.entry("millisecond", "fractionalSecond"),
            Map.entry("time zone", "timeZoneName"));

    static final Service SERVICE = new Service(
            "DateTimeFormat",
            List.of(
                    Option.unmodelled("calendar"),
                    Option.unmodelled("numberingSystem"),
                    Option.flag("hour12"),
                    Option.text("hourCycle", "h11", "h12", "h23", "h24"),
                    Option.text("timeZone"),
                    words("weekday"),
                    words("era"),
                    numerals("year"),
                    Option.text("month", "2-digit", "numeric", "narrow", "short", "long"),
                    numerals("day"),
                    words("dayPeriod"),
                    numerals("hour"),
                    numerals("minute"),
                    numerals("second"),
                    Option.text("fractionalSecondDigits", "1", "2", "3"),
                    Option.text(
                            "timeZoneName",
                            "short",
                            "long",
                            "shortOffset",
                            "longOffset",
                            "shortGeneric",
                            "longGeneric"),
                    new Option("dateStyle", Option.Type.TEXT, STYLES),
                    new Option("timeStyle", Option.Type.TEXT, STYLES)),
            (service, d) -> {
                service.method(d, "resolvedOptions", 0, (vm, settings, args) -> resolved(vm, settings));
                service.method(
                        d,
                        "formatToParts",
                        1,
                        (vm, settings, args) -> parts(vm, formatter(vm, settings), time(vm, args.get(0))));
                service.boundMethod(
                        d,
                        "format",
                        1,
                        (vm, settings, args) -> text(vm, settings, formatter(vm, settings), time(vm, args.get(0))));
                d.unmodelledMethod("formatRange", 2).since(12);
                d.unmodelledMethod("formatRangeToParts", 2).since(12);
            });

    private DateFormats() {}

    private static Option words(String name) {
        return Option.text(name, "narrow", "short", "long");
    }

    private static Option numerals(String name) {
        return Option.text(name, "2-digit", "numeric");
    }

    /** The flags say what is shown if the options name no field of that kind. */
    public static Str toLocaleString(Vm vm, double time, Args args, boolean date, boolean clock) {
        Settings settings = SERVICE.settings(vm, args.get(0), args.get(1));
        if ((!clock && settings.has("timeStyle")) || (!date && settings.has("dateStyle"))) {
            throw vm.typeError("Invalid option : " + (date ? "timeStyle" : "dateStyle"));
        }
        boolean isBare = !(date && hasAny(settings, DATE_FIELDS)) && !(clock && hasAny(settings, TIME_FIELDS));
        return text(
                vm,
                settings,
                formatter(vm, settings, skeleton(vm, settings, isBare && date, isBare && clock)),
                new Date((long) time));
    }

    private static boolean hasAny(Settings settings, List<String> fields) {
        return fields.stream().anyMatch(settings::has);
    }

    private static Date time(Vm vm, Value given) {
        double time = vm.toNumber(given.isUndefined() ? vm.embedder().now() : given);
        if (!(Math.abs(time) <= 8.64e15)) {
            throw vm.rangeError("Invalid time value");
        }
        return new Date((long) time);
    }

    /** V8 puts a plain space for the narrow one, which broke programs when CLDR brought it in. */
    private static Str text(Vm vm, Settings settings, DateFormat format, Date time) {
        String text = format.format(time).replace('\u202F', ' ');
        if (!settings.tag().startsWith("en")) {
            // For a few sets of fields, ICU's Java and C editions choose different patterns.
            vm.embedder().approximated(text, "the pattern of a date");
        }
        return Str.of(text);
    }

    private static Value parts(Vm vm, DateFormat format, Date time) {
        String text = vm.engine().since(26) ? format.format(time).replace('\u202F', ' ') : format.format(time);
        AttributedCharacterIterator runs = format.formatToCharacterIterator(time);
        Obj parts = vm.newArray();
        for (; runs.getIndex() < text.length(); runs.setIndex(runs.getRunLimit())) {
            String field = runs.getAttributes().keySet().stream()
                    .map(key -> key.toString().replaceAll(".*\\(|\\)", ""))
                    .findFirst()
                    .orElse(null);
            Obj part = vm.newObject();
            vm.define(
                    part,
                    "type",
                    Str.of(
                            field == null
                                    ? "literal"
                                    : PART_TYPES.getOrDefault(field, field.startsWith("hour") ? "hour" : "unknown")));
            vm.define(part, "value", Str.of(text.substring(runs.getIndex(), runs.getRunLimit())));
            vm.append(parts, part);
        }
        return parts;
    }

    private static SimpleDateFormat formatter(Vm vm, Settings settings) {
        return formatter(
                vm,
                settings,
                skeleton(vm, settings, !hasAny(settings, DATE_FIELDS) && !hasAny(settings, TIME_FIELDS), false));
    }

    private static SimpleDateFormat formatter(Vm vm, Settings settings, String skeleton) {
        ULocale locale = settings.locale(vm);
        SimpleDateFormat format;
        if (settings.has("dateStyle") || settings.has("timeStyle")) {
            if (settings.has("hour12")
                    || settings.has("hourCycle")
                    || hasAny(settings, DATE_FIELDS)
                    || hasAny(settings, TIME_FIELDS)) {
                throw vm.notModelled("Intl.DateTimeFormat with both a style and fields");
            }
            format = (SimpleDateFormat) DateFormat.getDateTimeInstance(
                    STYLES.indexOf(settings.get("dateStyle", "")),
                    STYLES.indexOf(settings.get("timeStyle", "")),
                    locale);
        } else {
            String pattern = DateTimePatternGenerator.getInstance(locale)
                    .getBestPattern(skeleton, DateTimePatternGenerator.MATCH_HOUR_FIELD_LENGTH);
            String hour = hourLetter(vm, settings);
            // Only letters outside quotes are fields.
            format = new SimpleDateFormat(
                    hour.equals("j") ? pattern : pattern.replaceAll("[hHkK](?=(?:[^']*'[^']*')*[^']*$)", hour), locale);
        }
        if (format.getCalendar() instanceof GregorianCalendar calendar) {
            calendar.setGregorianChange(new Date(Long.MIN_VALUE));
        }
        format.setTimeZone(TimeZone.getTimeZone(zone(vm, settings)));
        return format;
    }

    private static String zone(Vm vm, Settings settings) {
        String given = settings.get("timeZone", "");
        String name = given.isEmpty() ? LocalZone.of(vm).id(vm) : given;
        if (given.isEmpty() && name.equals("Etc/GMT")) {
            vm.embedder().sampled("the name of the zone GMT, which differs between releases");
        }
        if (name.equalsIgnoreCase("UTC")) {
            return "UTC";
        }
        if (name.startsWith("+") || name.startsWith("-")) {
            throw vm.notModelled("an offset as a time zone");
        }
        return Arrays.stream(TimeZone.getAvailableIDs())
                .filter(name::equalsIgnoreCase)
                .map(TimeZone::getCanonicalID)
                .map(id -> id.equals("Etc/UTC") || id.equals("Etc/GMT") ? "UTC" : id)
                .findFirst()
                .orElseThrow(() -> vm.rangeError("Invalid time zone specified: " + name));
    }

    private static String hourLetter(Vm vm, Settings settings) {
        if (settings.has("hour12")) {
            DateFormat.HourCycle usual =
                    DateTimePatternGenerator.getInstance(settings.locale(vm)).getDefaultHourCycle();
            // Older engines keep whether the locale counts from zero.
            boolean fromZero =
                    usual == DateFormat.HourCycle.HOUR_CYCLE_23 || usual == DateFormat.HourCycle.HOUR_CYCLE_11;
            if (vm.engine().since(22)) {
                return settings.is("hour12", "false") ? "H" : settings.tag().startsWith("ja") ? "K" : "h";
            }
            return settings.is("hour12", "false") ? (fromZero ? "H" : "k") : (fromZero ? "K" : "h");
        }
        return switch (settings.get("hourCycle", "")) {
            case "h11" -> "K";
            case "h12" -> "h";
            case "h23" -> "H";
            case "h24" -> "k";
            default -> "j";
        };
    }

    private static String skeleton(Vm vm, Settings settings, boolean date, boolean clock) {
        String zone = switch (settings.get("timeZoneName", "")) {
            case "short" -> "z";
            case "long" -> "zzzz";
            case "shortOffset" -> "O";
            case "longOffset" -> "OOOO";
            case "shortGeneric" -> "v";
            case "longGeneric" -> "vvvv";
            default -> "";
        };
        return field(settings, "weekday", "E", false)
                + field(settings, "era", "G", false)
                + field(settings, "year", "y", date)
                + field(settings, "month", "M", date)
                + field(settings, "day", "d", date)
                + field(settings, "dayPeriod", "B", false)
                + field(settings, "hour", hourLetter(vm, settings), clock)
                + field(settings, "minute", "m", clock)
                + field(settings, "second", "s", clock)
                + "S".repeat(settings.digits("fractionalSecondDigits", 0))
                + zone;
    }

    private static String field(Settings settings, String name, String letter, boolean byDefault) {
        return letter.repeat(
                switch (settings.get(name, byDefault ? "numeric" : "")) {
                    case "numeric" -> 1;
                    case "2-digit" -> 2;
                    case "short" -> name.equals("month") ? 3 : 1;
                    case "long" -> 4;
                    case "narrow" -> 5;
                    default -> 0;
                });
    }

    /** Programs ask this for their locale and time zone. */
    private static Value resolved(Vm vm, Settings settings) {
        if (!settings.tag().equals("en-US")
                || settings.options().keySet().stream().anyMatch(name -> !name.equals("timeZone"))) {
            throw vm.notModelled("resolvedOptions of an Intl.DateTimeFormat with a locale or fields");
        }
        Obj resolved = vm.newObject();
        vm.define(resolved, "locale", Str.of(settings.tag()));
        vm.define(resolved, "calendar", Str.of("gregory"));
        vm.define(resolved, "numberingSystem", Str.of("latn"));
        vm.define(resolved, "timeZone", Str.of(zone(vm, settings)));
        for (String field : List.of("year", "month", "day")) {
            vm.define(resolved, field, Str.of("numeric"));
        }
        return resolved;
    }
}
