package org.loopspec.runtime.web.clone;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.WebIdl;

/** Safe passing of structured data (HTML, 2.7). */
public final class StructuredClone {
    public static final Intrinsic FUNCTION = Intrinsic.of(
            "structuredClone",
            d -> WebIdl.function(d, "structuredClone", 1, (vm, args) -> {
                        if (args.count() == 0) {
                            throw NodeErrors.missingArgs(vm, "value");
                        }
                        Value options = Validate.dictionary(vm, args.get(1), "options");
                        return serialize(
                                        vm,
                                        args.get(0),
                                        Plain.ARRAY.require(
                                                vm, Validate.option(vm, options, "transfer"), "structuredClone"))
                                .snapshot();
                    })
                    .passingFrom(0));

    private StructuredClone() {}

    /** The list in an argument of {@code postMessage}, which is either that list or options that hold it. */
    public static Value transferList(Vm vm, Value argument) {
        return argument instanceof Obj && vm.get(argument, Symbol.ITERATOR).isNullish()
                ? vm.get(argument, "transfer")
                : argument;
    }

    /** The standard's StructuredSerializeWithTransfer. The list is an iterable, or undefined. */
    public static Cloned serialize(Vm vm, Value value, Value transferList) {
        List<Obj> listed = new ArrayList<>();
        boolean isChecked = vm.engine().isBrowser() && !transferList.isUndefined();
        List<Value> items = isChecked
                ? WebIdl.sequence(vm, transferList)
                : transferList.isNullish() ? List.of() : vm.toList(transferList);
        if (isChecked && !items.stream().allMatch(Obj.class::isInstance)) {
            throw vm.typeError("Failed to convert value to 'object'.");
        }
        for (Value item : items) {
            listed.add(checked(vm, item, listed));
        }
        // Nothing is detached until the whole value is known to be fit to send.
        Value snapshot = new Copier(vm, listed, listed).copy(value);
        if (listed.isEmpty()) {
            return new Cloned(snapshot, listed);
        }
        List<Obj> moved = listed.stream().map(object -> transfer(vm, object)).toList();
        return new Cloned(new Copier(vm, listed, moved).copy(snapshot), moved);
    }

    /** A deep copy, but for the objects to which the function gives another to take their place. */
    public static Value copy(Vm vm, Value value, Function<Obj, Value> substitute) {
        return new Copier(vm, substitute).copy(value);
    }

    static Thrown refusal(Vm vm, String message) {
        return DomException.error(vm, "DataCloneError", message);
    }

    private static Obj checked(Vm vm, Value item, List<Obj> earlier) {
        ArrayBufferSlots buffer = vm.slots(item, ArrayBufferSlots.class);
        Transferable port = vm.slots(item, Transferable.class);
        if (!(item instanceof Obj object) || ((buffer == null || buffer.isShared()) && port == null)) {
            throw refusal(vm, "Found invalid value in transferList.");
        }
        if (earlier.contains(object)) {
            throw refusal(vm, "Transfer list contains duplicate " + (port == null ? "ArrayBuffer" : "MessagePort"));
        }
        if (port != null && port.isDetached()) {
            throw refusal(vm, "MessagePort in transfer list is already detached");
        }
        if (buffer != null && buffer.isDetached()) {
            throw refusal(vm, "Cannot transfer object of unsupported type.");
        }
        return object;
    }

    private static Obj transfer(Vm vm, Obj object) {
        Transferable port = vm.slots(object, Transferable.class);
        if (port != null) {
            return port.transfer(vm, object);
        }
        Obj moved = ArrayBuffers.create(vm, Bytes.of(vm, object));
        ArrayBuffers.detach(vm, object);
        return moved;
    }
}
