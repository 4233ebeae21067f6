package org.loopspec.js.builtins.date;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.List;

/** Time values and their fields (ECMA-262, 21.4.1). */
final class Calendar {
    /** The names of the fields, in the order in which arrays of fields hold them. */
    static final List<String> FIELDS =
            List.of("FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds");

    static final int HOURS = 3;

    private static final double LATEST = 8.64e15;

    private Calendar() {}

    /** The standard's TimeClip. */
    static double clip(double time) {
        return Math.abs(time) <= LATEST ? whole(time) : Double.NaN;
    }

    static LocalDateTime moment(double time) {
        long millis = (long) time;
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(millis, 1000), Math.floorMod(millis, 1000) * 1_000_000, ZoneOffset.UTC);
    }

    /** The fields of a valid time. Months count from 0. */
    static double[] fields(double time) {
        LocalDateTime t = moment(time);
        return new double[] {
            t.getYear(),
            t.getMonthValue() - 1,
            t.getDayOfMonth(),
            t.getHour(),
            t.getMinute(),
            t.getSecond(),
            Math.floorMod((long) time, 1000)
        };
    }

    /** The time, not yet clipped, that seven fields mean. Any of them may overflow into the next. */
    static double time(double... fields) {
        double months = whole(fields[1]);
        double year = whole(fields[0]) + Math.floor(months / 12);
        if (!(Math.abs(year) <= Year.MAX_VALUE)) {
            return Double.NaN;
        }
        double firstOfMonth = (double) LocalDate.of((int) year, Math.floorMod((long) months, 12) + 1, 1)
                .toEpochDay();
        double withinDay =
                whole(fields[3]) * 3_600_000 + whole(fields[4]) * 60_000 + whole(fields[5]) * 1000 + whole(fields[6]);
        return (firstOfMonth + whole(fields[2]) - 1) * 86_400_000 + withinDay;
    }

    /** The standard's MakeFullYear. */
    static double fullYear(double year) {
        return whole(year) >= 0 && year < 100 ? 1900 + whole(year) : year;
    }

    private static double whole(double number) {
        return (number < 0 ? Math.ceil(number) : Math.floor(number)) + 0.0;
    }
}
