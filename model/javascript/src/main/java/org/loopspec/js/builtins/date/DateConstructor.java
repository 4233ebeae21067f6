package org.loopspec.js.builtins.date;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Conversions;

/** {@code Date} (ECMA-262, 21.4.2 and 21.4.3). */
public final class DateConstructor {
    public static final Intrinsic DATE = Intrinsic.of("Date", DateConstructor::declare);

    static final Intrinsic PROTOTYPE = Intrinsic.of("Date.prototype", d -> DatePrototype.declare(d));

    private DateConstructor() {}

    private static void declare(Declaration d) {
        d.constructor("Date", 7, PROTOTYPE, DateConstructor::construct)
                .callable()
                .passingFrom(0);
        d.method("now", 0, (vm, args) -> vm.embedder().now());
        d.method("parse", 1, (vm, args) -> Num.of(DateParsing.parse(vm, vm.toText(args.get(0)))));
        d.method("UTC", 7, (vm, args) -> fromFields(vm, args, LocalZone.UTC));
    }

    /** A Date with a time such as {@link DateSlots#time} gives. */
    public static Obj create(Vm vm, Value time) {
        return vm.newObject(PROTOTYPE, new DateSlots(time));
    }

    private static Value construct(Vm vm, Args args) {
        if (args.newTarget() == null) {
            return Str.of(DateText.FULL.format(vm, vm.toNumber(vm.embedder().now())));
        }
        Value time = switch (args.count()) {
            case 0 -> vm.embedder().now();
            case 1 -> fromValue(vm, args.get(0));
            default -> fromFields(vm, args, LocalZone.of(vm));
        };
        return vm.newInstance(args, PROTOTYPE, new DateSlots(time));
    }

    private static Value fromValue(Vm vm, Value value) {
        DateSlots date = vm.slots(value, DateSlots.class);
        Value primitive = date == null ? vm.toPrimitive(value, Conversions.Hint.DEFAULT) : date.time();
        return primitive instanceof Str text ? Num.of(DateParsing.parse(vm, text.text())) : timeValue(vm, primitive);
    }

    /** A number as a time. A reading of the clock stays open. */
    static Value timeValue(Vm vm, Value number) {
        return number instanceof Symbolic reading && !reading.isBigInt() && reading.isWhole()
                ? reading
                : Num.of(Calendar.clip(vm.toNumber(number)));
    }

    private static Value fromFields(Vm vm, Args args, LocalZone zone) {
        double[] fields = {Double.NaN, 0, 1, 0, 0, 0, 0};
        for (int i = 0; i < Math.min(args.count(), fields.length); i++) {
            fields[i] = vm.toNumber(args.get(i));
        }
        fields[0] = Calendar.fullYear(fields[0]);
        return Num.of(Calendar.clip(zone.fromLocal(Calendar.time(fields))));
    }
}
