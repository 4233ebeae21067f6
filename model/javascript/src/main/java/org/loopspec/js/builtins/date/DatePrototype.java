package org.loopspec.js.builtins.date;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Member;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.intl.DateFormats;
import org.loopspec.js.operations.Conversions;

/** {@code Date.prototype} (ECMA-262, 21.4.4). */
final class DatePrototype {
    private record Range(int least, int most) {}

    /** The values of each of {@link Calendar#FIELDS}. */
    private static final List<Range> RANGES = List.of(
            new Range(-271_821, 275_760),
            new Range(0, 11),
            new Range(1, 31),
            new Range(0, 23),
            new Range(0, 59),
            new Range(0, 59),
            new Range(0, 999));

    private DatePrototype() {}

    static void declare(Declaration d) {
        d.instancesOf(DateConstructor.DATE);
        text(d, "toString", DateText.FULL);
        text(d, "toDateString", DateText.DATE);
        text(d, "toTimeString", DateText.TIME);
        text(d, "toUTCString", DateText.UTC).alias("toGMTString");
        d.method("toISOString", 0, DatePrototype::toIsoString);
        localText(d, "toLocaleString", DateText.LOCALE);
        localText(d, "toLocaleDateString", DateText.LOCALE_DATE);
        localText(d, "toLocaleTimeString", DateText.LOCALE_TIME);
        declareFields(d, "", LocalZone::of);
        declareFields(d, "UTC", vm -> LocalZone.UTC);
        getter(d, "getYear", LocalZone::of, null, time -> Calendar.fields(time)[0] - 1900);
        d.method("setYear", 1, (vm, args) -> setFields(vm, args, LocalZone.of(vm), 0, 1, Calendar::fullYear));
        d.method("getTime", 0, (vm, args) -> self(vm, args).time());
        d.method("valueOf", 0, (vm, args) -> self(vm, args).time());
        d.method("setTime", 1, DatePrototype::setTime).passingFrom(0);
        d.method("getTimezoneOffset", 0, DatePrototype::timezoneOffset);
        d.method("toJSON", 1, DatePrototype::toJson);
        d.method(Symbol.TO_PRIMITIVE, 1, DatePrototype::toPrimitive).readOnly();
    }

    private static void declareFields(Declaration d, String prefix, Function<Vm, LocalZone> zone) {
        for (int i = 0; i < Calendar.FIELDS.size(); i++) {
            int field = i;
            String name = prefix.concat(Calendar.FIELDS.get(field));
            int count = (field < Calendar.HOURS ? Calendar.HOURS : Calendar.FIELDS.size()) - field;
            getter(d, "get".concat(name), zone, RANGES.get(field), time -> Calendar.fields(time)[field]);
            d.method(
                    "set".concat(name),
                    count,
                    (vm, args) -> setFields(vm, args, zone.apply(vm), field, count, number -> number));
        }
        getter(
                d,
                "get".concat(prefix).concat("Day"),
                zone,
                new Range(0, 6),
                time -> Calendar.moment(time).getDayOfWeek().getValue() % 7);
    }

    private static DateSlots self(Vm vm, Args args) {
        DateSlots slots = vm.slots(args.thisValue(), DateSlots.class);
        if (slots == null) {
            throw vm.typeError("this is not a Date object.");
        }
        return slots;
    }

    private static void getter(
            Declaration d, String name, Function<Vm, LocalZone> zone, @Nullable Range range, DoubleUnaryOperator read) {
        d.method(name, 0, (vm, args) -> {
            Value open = range != null && isOpen(vm, args) ? vm.embedder().anyWhole(range.least, range.most) : null;
            if (open != null) {
                return open;
            }
            double time = self(vm, args).millis(vm);
            return Num.of(
                    Double.isNaN(time)
                            ? time
                            : read.applyAsDouble(zone.apply(vm).toLocal(time)));
        });
    }

    /** In UTC the answer does not depend on the time, so a reading of the clock stays open. */
    private static Value timezoneOffset(Vm vm, Args args) {
        DateSlots date = self(vm, args);
        if (date.time().equals(Num.of(Double.NaN))) {
            return date.time();
        }
        LocalZone zone = LocalZone.of(vm);
        double time = zone.equals(LocalZone.UTC) ? 0 : date.millis(vm);
        int minutes = (int) ((time - zone.toLocal(time)) / 60_000);
        return Num.of(minutes);
    }

    private static Member text(Declaration d, String name, DateText style) {
        return d.method(name, 0, (vm, args) -> {
            Str standIn = standInText(vm, args, style);
            if (standIn != null) {
                return standIn;
            }
            return isOpen(vm, args)
                    ? OpaqueText.any(vm)
                    : Str.of(style.format(vm, self(vm, args).millis(vm)));
        });
    }

    /** Whether the date is a reading of the clock that a proof need not fix. */
    private static boolean isOpen(Vm vm, Args args) {
        return self(vm, args).time() instanceof Symbolic && vm.embedder().makesOpaqueText();
    }

    private static @Nullable Str standInText(Vm vm, Args args, DateText style) {
        return self(vm, args).time() instanceof Symbolic open
                ? open.standInText(vm, time -> style.format(vm, time))
                : null;
    }

    private static void localText(Declaration d, String name, DateText style) {
        if (!d.engine().since(13)) {
            d.unmodelledMethod(name, 0);
            return;
        }
        d.method(name, 0, (vm, args) -> {
            // Wrong options throw, whatever the time is.
            double time = isOpen(vm, args) ? 0 : self(vm, args).millis(vm);
            Value text = Double.isNaN(time) || Checks.isDefaultLocale(args)
                    ? Str.of(style.format(vm, time))
                    : DateFormats.toLocaleString(
                            vm, time, args, style != DateText.LOCALE_TIME, style != DateText.LOCALE_DATE);
            return isOpen(vm, args) ? OpaqueText.any(vm) : text;
        });
    }

    private static Value setFields(Vm vm, Args args, LocalZone zone, int first, int most, DoubleUnaryOperator adjust) {
        double time = self(vm, args).millis(vm);
        double[] fields = Calendar.fields(Double.isNaN(time) ? 0 : zone.toLocal(time));
        for (int i = 0; i == 0 || i < Math.min(most, args.count()); i++) {
            fields[first + i] = adjust.applyAsDouble(vm.toNumber(args.get(i)));
        }
        // Only a new year revives an invalid date.
        return Double.isNaN(time) && first > 0
                ? Num.of(time)
                : store(vm, args, Num.of(Calendar.clip(zone.fromLocal(Calendar.time(fields)))));
    }

    private static Value setTime(Vm vm, Args args) {
        self(vm, args);
        return store(vm, args, DateConstructor.timeValue(vm, args.get(0)));
    }

    private static Value store(Vm vm, Args args, Value time) {
        vm.setSlots((Obj) args.thisValue(), new DateSlots(time));
        return time;
    }

    private static Value toIsoString(Vm vm, Args args) {
        Str standIn = standInText(vm, args, DateText.ISO);
        if (standIn != null) {
            return standIn;
        }
        if (isOpen(vm, args)) {
            return OpaqueText.shaped(OpaqueText.newIdentity(vm), false, "$$$$-$$-$$T$$:$$:$$.$$$Z");
        }
        double time = self(vm, args).millis(vm);
        if (Double.isNaN(time)) {
            throw vm.rangeError("Invalid time value");
        }
        return Str.of(DateText.ISO.format(vm, time));
    }

    private static Value toJson(Vm vm, Args args) {
        Obj object = vm.toObject(args.thisValue());
        return vm.toPrimitive(object, Conversions.Hint.NUMBER) instanceof Num time && !Double.isFinite(time.value())
                ? Value.NULL
                : vm.invoke(object, "toISOString");
    }

    private static Value toPrimitive(Vm vm, Args args) {
        if (!(args.thisValue() instanceof Obj object)) {
            throw Checks.incompatible(vm, args, "Date");
        }
        return switch (args.get(0) instanceof Str hint ? hint.text() : "") {
            case "string", "default" -> vm.ordinaryToPrimitive(object, Conversions.Hint.STRING);
            case "number" -> vm.ordinaryToPrimitive(object, Conversions.Hint.NUMBER);
            default -> throw vm.typeError("Invalid hint: " + Checks.show(vm, args.get(0)));
        };
    }
}
