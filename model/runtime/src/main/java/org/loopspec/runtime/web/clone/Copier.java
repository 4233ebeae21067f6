package org.loopspec.runtime.web.clone;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.loopspec.js.ErrorData;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.js.builtins.binary.DataViewSlots;
import org.loopspec.js.builtins.binary.DataViews;
import org.loopspec.js.builtins.binary.TypedArraySlots;
import org.loopspec.js.builtins.collection.MapBuiltins;
import org.loopspec.js.builtins.collection.SetBuiltins;
import org.loopspec.js.builtins.date.DateConstructor;
import org.loopspec.js.builtins.date.DateSlots;
import org.loopspec.js.builtins.regexp.RegExpConstructor;
import org.loopspec.js.builtins.regexp.RegExpSlots;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.ObjectKind;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.EventTarget;

/** One deep copy of a value. It keeps cycles and shared parts, runs getters, and drops prototypes. */
final class Copier {
    private final Vm vm;
    private final Map<Obj, Obj> copies = new HashMap<>();

    private final Function<Obj, Value> substitute;

    /** The function gives the object that takes another's place, or something else if that one is to be copied. */
    Copier(Vm vm, Function<Obj, Value> substitute) {
        this.vm = vm;
        this.substitute = substitute;
    }

    /** Each of the given objects is not copied, but replaced by its counterpart. */
    Copier(Vm vm, List<Obj> given, List<Obj> counterparts) {
        this(vm, object -> given.contains(object) ? counterparts.get(given.indexOf(object)) : Value.UNDEFINED);
    }

    Value copy(Value value) {
        if (value instanceof Symbol) {
            throw uncloneable(value);
        }
        if (!(value instanceof Obj object)) {
            return value;
        }
        Obj copy = copies.get(object);
        if (copy == null && substitute.apply(object) instanceof Obj other) {
            return other;
        }
        if (copy == null) {
            vm.descend();
            try {
                ObjectKind kind = ObjectKind.of(vm, object);
                copy = shell(object, kind);
                copies.put(object, copy);
                fill(copy, object, kind);
            } finally {
                vm.ascend();
            }
        }
        return copy;
    }

    private Obj shell(Obj object, ObjectKind kind) {
        return switch (kind) {
            case ORDINARY -> ordinary(object);
            case ARRAY -> vm.newArray(vm.intrinsic(Intrinsics.ARRAY_PROTOTYPE), vm.lengthOf(object));
            case BOXED -> vm.toObject(copy(vm.require(object, Wrapper.class).primitive()));
            case DATE ->
                DateConstructor.create(vm, vm.require(object, DateSlots.class).time());
            case REGEXP -> {
                RegExpSlots regExp = vm.require(object, RegExpSlots.class);
                yield RegExpConstructor.create(vm, Str.of(regExp.pattern()), Str.of(regExp.flags()));
            }
            case MAP -> MapBuiltins.create(vm);
            case SET -> SetBuiltins.create(vm);
            case ERROR -> error(object);
            case ARRAY_BUFFER -> {
                if (vm.require(object, ArrayBufferSlots.class).isDetached()) {
                    throw StructuredClone.refusal(vm, "An ArrayBuffer is detached and could not be cloned.");
                }
                if (vm.require(object, ArrayBufferSlots.class).isShared()) {
                    throw vm.notModelled("sharing a SharedArrayBuffer");
                }
                yield ArrayBuffers.create(vm, Bytes.of(vm, object));
            }
            case TYPED_ARRAY, DATA_VIEW -> view(vm.require(object, BufferView.class));
            default -> throw uncloneable(object);
        };
    }

    private Obj ordinary(Obj object) {
        Slots slots = vm.slots(object, Slots.class);
        if (slots instanceof Blob blob) {
            return blob.toObject(vm);
        }
        if (slots instanceof Transferable) {
            throw StructuredClone.refusal(
                    vm, "Object that needs transfer was found in message but not listed in transferList");
        }
        // Node's events and signals are plain objects of classes written in JavaScript.
        boolean eventful =
                slots instanceof EventState || slots instanceof AbortSignal.Controller || EventTarget.is(vm, object);
        if (eventful ? vm.engine().isBrowser() : slots != null) {
            throw vm.engine().isBrowser()
                    ? uncloneable(object)
                    : StructuredClone.refusal(vm, "Cannot clone object of unsupported type.");
        }
        return vm.newObject();
    }

    private Obj view(BufferView view) {
        Obj buffer = (Obj) copy(view.buffer());
        return view instanceof TypedArraySlots array
                ? vm.newObject(
                        array.type().prototype(),
                        new TypedArraySlots(array.type(), buffer, view.byteOffset(), view.byteLength()))
                : vm.newObject(DataViews.PROTOTYPE, new DataViewSlots(buffer, view.byteOffset(), view.byteLength()));
    }

    private Obj error(Obj error) {
        String name = vm.toText(vm.get(error, Str.NAME));
        if (DomException.is(vm, error)) {
            return DomException.create(vm, name, vm.toText(vm.get(error, "message")));
        }
        ErrorType type = Arrays.stream(ErrorType.values())
                .filter(each -> each.messagePosition() == 0
                        && each.constructor().toString().equals(name))
                .findFirst()
                .orElse(ErrorType.ERROR);
        return vm.newObject(type.prototype(), vm.require(error, ErrorData.class));
    }

    private void fill(Obj copy, Obj object, ObjectKind kind) {
        switch (kind) {
            case MAP ->
                Contents.entries(vm, object)
                        .forEach(entry -> MapBuiltins.put(vm, copy, copy(entry.get(0)), copy(entry.get(1))));
            case SET -> Contents.entries(vm, object).forEach(entry -> SetBuiltins.add(vm, copy, copy(entry.get(0))));
            case ERROR -> {
                for (String name : List.of("stack", "message", "cause")) {
                    if (vm.hasOwn(object, Str.of(name))) {
                        vm.define(copy, name, copy(vm.get(object, name)), Property.METHOD);
                    }
                }
            }
            case ORDINARY, ARRAY -> {
                for (Str key : vm.enumerableKeys(object)) {
                    if (vm.hasOwn(object, key)) {
                        vm.define(copy, key, copy(vm.get(object, key)));
                    }
                }
            }
            default -> {}
        }
    }

    private Thrown uncloneable(Value value) {
        return StructuredClone.refusal(
                vm,
                (ObjectKind.PROXY.includes(vm, value) ? "#<Object>" : vm.describe(value)) + " could not be cloned.");
    }
}
