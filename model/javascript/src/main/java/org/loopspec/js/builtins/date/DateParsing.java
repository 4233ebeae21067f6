package org.loopspec.js.builtins.date;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Vm;

/** {@code Date.parse}: the standard's format, and those of V8's other formats that people write. It refuses the rest. */
final class DateParsing {
    private static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    private static final String MONTH = "(?<month>" + MONTHS + ")[a-z]*";
    private static final String WEEKDAY = "(?:(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*,? )?";
    private static final String DAY = "(?<day>\\d\\d?)";
    private static final String YEAR = "(?<year>(?!00)\\d{4,6})";
    private static final String SECONDS = "(?::(?<second>\\d\\d)(?<fraction>\\.\\d+)?)?";
    private static final String OFFSET = "(?<offset>[+-](?:[01]\\d|2[0-3]):?[0-5]\\d)?";
    private static final String CLOCK = "(?:,? (?<hour>\\d\\d?):(?<minute>\\d\\d)" + SECONDS + "(?<half> [ap]m\\b)?"
            + "(?<utc> ?(?:gmt|utc|z))?" + OFFSET + "(?: \\([a-z ]*\\))?| gmt| utc)?";

    private static final List<Pattern> FORMATS = Stream.of(
                    "(?<year>\\d{4}|(?!-0{6})[+-]\\d{6})(?:-(?<month>\\d\\d)(?:-(?<day>\\d\\d))?)?"
                            + "(?:T(?<hour>\\d\\d):(?<minute>\\d\\d)" + SECONDS + "(?<half>)(?:(?<utc>Z)|" + OFFSET
                            + "))?",
                    YEAR + "[-/](?<month>\\d\\d?)[-/]" + DAY + CLOCK,
                    "(?<month>\\d\\d?)/" + DAY + "/" + YEAR + CLOCK,
                    WEEKDAY + MONTH + " " + DAY + ",? " + YEAR + CLOCK,
                    WEEKDAY + DAY + " " + MONTH + ",? " + YEAR + CLOCK)
            .map(format -> Pattern.compile(format, Pattern.CASE_INSENSITIVE))
            .toList();

    private DateParsing() {}

    static double parse(Vm vm, String text) {
        for (Pattern format : FORMATS) {
            Matcher parts = format.matcher(text);
            if (parts.matches() && !(Double.isNaN(time(parts)) && mayBeReread(text))) {
                return Calendar.clip(isLocal(parts) ? LocalZone.of(vm).fromLocal(time(parts)) : time(parts));
            }
        }
        if (text.chars().anyMatch(Character::isDigit)) {
            throw vm.notModelled("parsing the date \"" + text + "\"");
        }
        return Double.NaN;
    }

    /** A date with no zone is local, but for one in the standard's format that has no time of day. */
    private static boolean isLocal(Matcher parts) {
        if (parts.group("hour") != null) {
            return parts.group("utc") == null && parts.group("offset") == null;
        }
        return !parts.pattern().equals(FORMATS.get(0)) && !parts.group().matches("(?i).* (gmt|utc)");
    }

    /** V8 tries the numbers of an impossible early date, or of an impossible informal time, in other roles. */
    private static boolean mayBeReread(String text) {
        return text.startsWith("00") || (text.contains(":") && text.contains(" "));
    }

    private static double time(Matcher parts) {
        int month = month(parts.group("month"));
        int day = number(parts, "day", 1);
        int hour = hour(number(parts, "hour", 0), parts.group("half"));
        int minute = number(parts, "minute", 0);
        int second = number(parts, "second", 0);
        String fraction = Objects.requireNonNullElse(parts.group("fraction"), ".");
        int millis = Integer.parseInt(fraction + "000", 1, 4, 10);
        boolean validClock = hour == 24 ? minute + second + millis == 0 : hour < 24 && minute < 60 && second < 60;
        if (month < 1 || month > 12 || day < 1 || day > 31 || !validClock) {
            return Double.NaN;
        }
        int offset = parts.group("offset") == null
                ? 0
                : Integer.parseInt(parts.group("offset").replace(":", ""));
        return Calendar.time(
                number(parts, "year", 0), month - 1, day, hour - offset / 100, minute - offset % 100, second, millis);
    }

    private static int number(Matcher parts, String group, int otherwise) {
        return parts.group(group) == null ? otherwise : Integer.parseInt(parts.group(group));
    }

    private static int month(@Nullable String text) {
        if (text == null) {
            return 1;
        }
        return text.length() < 3 ? Integer.parseInt(text) : MONTHS.indexOf(text.toLowerCase(Locale.ROOT)) / 4 + 1;
    }

    private static int hour(int written, @Nullable String half) {
        if (half == null || half.isEmpty()) {
            return written;
        }
        return written > 12 ? Integer.MAX_VALUE : written % 12 + (half.equalsIgnoreCase(" pm") ? 12 : 0);
    }
}
