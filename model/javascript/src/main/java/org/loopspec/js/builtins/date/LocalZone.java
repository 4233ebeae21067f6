package org.loopspec.js.builtins.date;

import java.time.LocalDate;
import org.graalvm.shadowed.com.ibm.icu.util.BasicTimeZone;
import org.graalvm.shadowed.com.ibm.icu.util.BasicTimeZone.LocalOption;
import org.graalvm.shadowed.com.ibm.icu.util.TimeZone;
import org.graalvm.shadowed.com.ibm.icu.util.ULocale;
import org.loopspec.js.Vm;

/** A time zone (ECMA-262, 21.4.1.25 and 21.4.1.26). Its rules are ICU's, as in V8, and so the same on every JDK. */
public sealed interface LocalZone {
    LocalZone UTC = new Universal(true);

    /** The zone that the host's {@code TZ} names. */
    static LocalZone of(Vm vm) {
        String name = vm.embedder().timeZone().replaceFirst("^:", "");
        return switch (name) {
            case "UTC", "Etc/UTC" -> UTC;
            case "", "UTC0" -> new Universal(false);
            default -> Regional.named(vm, name);
        };
    }

    /** The IANA name. */
    String id(Vm vm);

    /** The standard's LocalTime, of a valid time. */
    double toLocal(double time);

    /** The standard's UTC. A local time that is skipped or repeated takes the offset from before the change. */
    double fromLocal(double local);

    /** What {@code toString} calls the zone at a valid time. */
    String title(Vm vm, double time);

    /** UTC, which needs none of ICU's data. ICU has no name for the zone of an empty {@code TZ}, or of a POSIX rule. */
    record Universal(boolean isNamed) implements LocalZone {
        @Override
        public String id(Vm vm) {
            if (!isNamed) {
                throw vm.notModelled("formatting a date under a TZ that names no zone");
            }
            return "UTC";
        }

        @Override
        public double toLocal(double time) {
            return time;
        }

        @Override
        public double fromLocal(double local) {
            return local;
        }

        @Override
        public String title(Vm vm, double time) {
            return !vm.engine().since(12) ? "GMT" : isNamed ? "Coordinated Universal Time" : "GMT+00:00";
        }
    }

    /** Any other zone. */
    record Regional(BasicTimeZone rules) implements LocalZone {
        static LocalZone named(Vm vm, String name) {
            // A POSIX rule such as GMT+3 has the opposite sign in ICU, so only names are taken.
            boolean[] isName = {false};
            TimeZone.getCanonicalID(name, isName);
            if (!isName[0]) {
                throw vm.notModelled("a TZ that is not an IANA name, such as Europe/Paris,");
            }
            return new Regional((BasicTimeZone) TimeZone.getFrozenTimeZone(name));
        }

        @Override
        public String id(Vm vm) {
            return TimeZone.getCanonicalID(rules.getID());
        }

        @Override
        public double toLocal(double time) {
            return time + rules.getOffset((long) time);
        }

        @Override
        public double fromLocal(double local) {
            if (Double.isNaN(Calendar.clip(local / 2))) {
                return Double.NaN;
            }
            int[] offsets = new int[2];
            rules.getOffsetFromLocal((long) local, LocalOption.FORMER, LocalOption.FORMER, offsets);
            return local - offsets[0] - offsets[1];
        }

        @Override
        public String title(Vm vm, double time) {
            if (!vm.engine().since(12)) {
                throw vm.notModelled("the name of a time zone in Node 10");
            }
            int[] offsets = new int[2];
            rules.getOffset((long) equivalent(time), false, offsets);
            return rules.getDisplayName(offsets[1] != 0, TimeZone.LONG, ULocale.US);
        }

        /** Outside 1970 to 2038, V8 names the zone after a year from 2008 to 2035 that has the same calendar. */
        private static double equivalent(double time) {
            if (time >= 0 && time <= Integer.MAX_VALUE * 1000.0) {
                return time;
            }
            LocalDate newYear = Calendar.moment(time).toLocalDate().withDayOfYear(1);
            int alike = (newYear.isLeapYear() ? 1956 : 1967)
                    + newYear.getDayOfWeek().getValue() % 7 * 12;
            double[] fields = Calendar.fields(time);
            fields[0] = 2008 + Math.floorMod(alike - 2008, 28);
            return Calendar.time(fields);
        }
    }
}
