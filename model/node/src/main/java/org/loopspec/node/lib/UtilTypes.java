package org.loopspec.node.lib;

import java.util.List;
import java.util.function.BiPredicate;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.ObjectKind;

/** The module {@code util/types}. */
public final class UtilTypes {
    public static final Intrinsic MODULE = Intrinsic.of("util.types", UtilTypes::declare);

    private UtilTypes() {}

    public static void declare(Declaration d) {
        d.enumerable();
        ofKind(d, "ArgumentsObject", ObjectKind.ARGUMENTS);
        for (boolean isShared : new boolean[] {false, true}) {
            d.method(isShared ? "isSharedArrayBuffer" : "isArrayBuffer", 0, (vm, args) -> {
                ArrayBufferSlots buffer = vm.slots(args.get(0), ArrayBufferSlots.class);
                return Bool.of(buffer != null && buffer.isShared() == isShared);
            });
        }
        ofKind(d, "AnyArrayBuffer", ObjectKind.ARRAY_BUFFER);
        ofKind(d, "ArrayBufferView", ObjectKind.TYPED_ARRAY, ObjectKind.DATA_VIEW);
        ofKind(d, "BoxedPrimitive", ObjectKind.BOXED);
        ofKind(d, "DataView", ObjectKind.DATA_VIEW);
        ofKind(d, "Date", ObjectKind.DATE);
        ofKind(d, "GeneratorObject", ObjectKind.GENERATOR);
        ofKind(d, "Map", ObjectKind.MAP);
        ofKind(d, "MapIterator", ObjectKind.MAP_ITERATOR);
        ofKind(d, "ModuleNamespaceObject", ObjectKind.NAMESPACE);
        ofKind(d, "NativeError", ObjectKind.ERROR);
        ofKind(d, "Promise", ObjectKind.PROMISE);
        ofKind(d, "Proxy", ObjectKind.PROXY);
        ofKind(d, "RegExp", ObjectKind.REGEXP);
        ofKind(d, "Set", ObjectKind.SET);
        ofKind(d, "SetIterator", ObjectKind.SET_ITERATOR);
        ofKind(d, "TypedArray", ObjectKind.TYPED_ARRAY);
        ofKind(d, "WeakMap", ObjectKind.WEAK_MAP);
        ofKind(d, "WeakSet", ObjectKind.WEAK_SET);
        // No modelled program can come by one of these.
        for (String name : List.of("External", "KeyObject", "CryptoKey")) {
            ofKind(d, name);
        }
        for (String type : List.of("Async", "Generator")) {
            test(
                    d,
                    type + "Function",
                    (vm, value) -> value instanceof Obj object
                            && vm.isCallable(object)
                            && Contents.functionType(vm, object).contains(type));
        }
        for (String type : List.of("BigInt", "Boolean", "Number", "String", "Symbol")) {
            test(
                    d,
                    type + "Object",
                    (vm, value) -> ObjectKind.BOXED.includes(vm, value)
                            && vm.typeOf(vm.require((Obj) value, Wrapper.class).primitive())
                                    .equalsIgnoreCase(type));
        }
        for (String type : List.of(
                "Uint8",
                "Uint8Clamped",
                "Uint16",
                "Uint32",
                "Int8",
                "Int16",
                "Int32",
                "Float16",
                "Float32",
                "Float64",
                "BigInt64",
                "BigUint64")) {
            test(
                    d,
                    type + "Array",
                    (vm, value) -> ObjectKind.TYPED_ARRAY.includes(vm, value)
                            && vm.get(value, Symbol.TO_STRING_TAG).equals(Str.of(type + "Array")));
        }
    }

    private static void ofKind(Declaration d, String name, ObjectKind... kinds) {
        test(
                d,
                name,
                (vm, value) -> value instanceof Obj object && List.of(kinds).contains(ObjectKind.of(vm, object)));
    }

    private static void test(Declaration d, String name, BiPredicate<Vm, Value> test) {
        d.method("is" + name, 1, (vm, args) -> Bool.of(test.test(vm, args.get(0))));
    }
}
