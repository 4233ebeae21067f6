package org.loopspec.js.builtins.date;

import java.time.LocalDateTime;
import java.util.Locale;
import org.loopspec.js.Vm;

/** The ways in which a date is written (ECMA-262, 21.4.4). The locale is en-US. */
enum DateText {
    FULL,
    DATE,
    TIME,
    ISO,
    UTC,
    LOCALE,
    LOCALE_DATE,
    LOCALE_TIME;

    String format(Vm vm, double time) {
        if (Double.isNaN(time)) {
            return "Invalid Date";
        }
        LocalZone zone = this == ISO || this == UTC ? LocalZone.UTC : LocalZone.of(vm);
        LocalDateTime t = Calendar.moment(zone.toLocal(time));
        String day = pad(t.getDayOfMonth(), 2);
        return switch (this) {
            case FULL -> DATE.format(vm, time) + " " + TIME.format(vm, time);
            case DATE -> String.join(" ", abbreviation(t.getDayOfWeek()), abbreviation(t.getMonth()), day, year(t));
            case TIME ->
                pad(t.getHour(), 2) + minutes(t) + " GMT" + offset(zone.toLocal(time) - time) + " ("
                        + zone.title(vm, time) + ")";
            case ISO ->
                isoYear(t.getYear()) + "-" + pad(t.getMonthValue(), 2) + "-" + day + "T" + pad(t.getHour(), 2)
                        + minutes(t) + "." + pad(Math.floorMod((long) time, 1000), 3) + "Z";
            case UTC ->
                String.join(
                        " ",
                        abbreviation(t.getDayOfWeek()) + ",",
                        day,
                        abbreviation(t.getMonth()),
                        year(t),
                        pad(t.getHour(), 2) + minutes(t),
                        "GMT");
            case LOCALE -> LOCALE_DATE.format(vm, time) + ", " + LOCALE_TIME.format(vm, time);
            case LOCALE_DATE ->
                t.getMonthValue() + "/" + t.getDayOfMonth() + "/" + (t.getYear() > 0 ? t.getYear() : 1 - t.getYear());
            case LOCALE_TIME -> ((t.getHour() + 11) % 12 + 1) + minutes(t) + (t.getHour() < 12 ? " AM" : " PM");
        };
    }

    private static String minutes(LocalDateTime t) {
        return ":" + pad(t.getMinute(), 2) + ":" + pad(t.getSecond(), 2);
    }

    private static String offset(double millis) {
        int minutes = (int) Math.abs(millis / 60_000);
        return (millis < 0 ? "-" : "+") + pad(minutes / 60, 2) + pad(minutes % 60, 2);
    }

    private static String year(LocalDateTime t) {
        return pad(t.getYear(), 4);
    }

    private static String isoYear(int year) {
        return year >= 0 && year <= 9999 ? pad(year, 4) : (year > 0 ? "+" : "") + pad(year, 6);
    }

    private static String abbreviation(Enum<?> dayOrMonth) {
        return dayOrMonth.name().charAt(0) + dayOrMonth.name().substring(1, 3).toLowerCase(Locale.ROOT);
    }

    private static String pad(int number, int width) {
        String digits = Integer.toString(Math.abs(number));
        return (number < 0 ? "-" : "") + "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
