package org.loopspec.js.builtins.binary;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code DataView} (ECMA-262, 25.3). */
public final class DataViews {
    public static final Intrinsic DATA_VIEW =
            Intrinsic.of("DataView", d -> d.constructor("DataView", 1, DataViews.PROTOTYPE, DataViews::construct));
    public static final Intrinsic PROTOTYPE = Intrinsic.of("DataView.prototype", DataViews::prototype);

    private static final String OUTSIDE = "Offset is outside the bounds of the DataView";

    private DataViews() {}

    private static void prototype(Declaration d) {
        d.instancesOf(DATA_VIEW);
        d.getter("buffer", (vm, args) -> self(vm, args).buffer());
        d.getter("byteLength", (vm, args) -> Num.of(attached(vm, args).byteLength()));
        d.getter("byteOffset", (vm, args) -> Num.of(attached(vm, args).byteOffset()));
        for (ElementType type : ElementType.values()) {
            if (type != ElementType.UINT8_CLAMPED
                    && (type != ElementType.FLOAT16 || d.engine().since(24))) {
                d.method("get".concat(type.typeName()), 1, (vm, args) -> get(vm, args, type));
                d.method("set".concat(type.typeName()), 2, (vm, args) -> set(vm, args, type));
            }
        }

        d.tag("DataView");
    }

    private static Value construct(Vm vm, Args args) {
        if (vm.slots(args.get(0), ArrayBufferSlots.class) == null) {
            throw vm.typeError("First argument to DataView constructor must be an ArrayBuffer");
        }
        Obj buffer = (Obj) args.get(0);
        String outside = "Start offset " + Checks.show(vm, args.get(1)) + " is outside the bounds of the buffer";
        long offset = vm.toIndex(args.get(1), outside);
        long room = size(vm, buffer) - offset;
        if (room < 0) {
            throw vm.rangeError(outside);
        }
        String invalid = "Invalid DataView length " + Checks.show(vm, args.get(2));
        long length = args.get(2).isUndefined() ? room : vm.toIndex(args.get(2), invalid);
        if (length > room) {
            throw vm.rangeError(invalid);
        }
        Obj view = vm.newInstance(args, PROTOTYPE, new DataViewSlots(buffer, (int) offset, (int) length));
        // Reading the new target's prototype may have detached the buffer.
        size(vm, buffer);
        return view;
    }

    private static int size(Vm vm, Obj buffer) {
        ArrayBufferSlots slots = vm.require(buffer, ArrayBufferSlots.class);
        if (slots.isDetached()) {
            throw ArrayBuffers.detached(vm, "DataView");
        }
        return slots.byteLength();
    }

    private static DataViewSlots self(Vm vm, Args args) {
        return Checks.receiver(vm, args, DataViewSlots.class, "DataView");
    }

    private static DataViewSlots attached(Vm vm, Args args) {
        if (self(vm, args).isDetached(vm)) {
            throw ArrayBuffers.detached(vm, Checks.methodName(vm, args, "DataView"));
        }
        return self(vm, args);
    }

    private static int within(Vm vm, Args args, long position, ElementType type) {
        if (position + type.size() > attached(vm, args).byteLength()) {
            throw vm.rangeError(OUTSIDE);
        }
        return (int) position;
    }

    private static Value get(Vm vm, Args args, ElementType type) {
        return self(vm, args)
                .load(vm, type, within(vm, args, vm.toIndex(args.get(0), OUTSIDE), type), vm.toBoolean(args.get(1)));
    }

    private static Value set(Vm vm, Args args, ElementType type) {
        DataViewSlots view = self(vm, args);
        long position = vm.toIndex(args.get(0), OUTSIDE);
        Value number = type.convert(vm, args.get(1));
        view.store(vm, type, within(vm, args, position, type), vm.toBoolean(args.get(2)), number);
        return Value.UNDEFINED;
    }
}
