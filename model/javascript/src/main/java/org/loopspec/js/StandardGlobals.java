package org.loopspec.js;

import org.loopspec.js.builtins.array.ArrayConstructor;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.js.builtins.binary.Atomics;
import org.loopspec.js.builtins.binary.DataViews;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.SharedArrayBuffers;
import org.loopspec.js.builtins.collection.MapBuiltins;
import org.loopspec.js.builtins.collection.SetBuiltins;
import org.loopspec.js.builtins.collection.WeakBuiltins;
import org.loopspec.js.builtins.date.DateConstructor;
import org.loopspec.js.builtins.disposal.DisposableStacks;
import org.loopspec.js.builtins.intl.Intl;
import org.loopspec.js.builtins.iterator.IteratorBuiltins;
import org.loopspec.js.builtins.json.Json;
import org.loopspec.js.builtins.number.BigIntBuiltins;
import org.loopspec.js.builtins.number.MathBuiltins;
import org.loopspec.js.builtins.number.NumberBuiltins;
import org.loopspec.js.builtins.number.NumberParsing;
import org.loopspec.js.builtins.object.ObjectConstructor;
import org.loopspec.js.builtins.object.ProxyConstructor;
import org.loopspec.js.builtins.object.ReflectBuiltins;
import org.loopspec.js.builtins.primitive.BooleanBuiltins;
import org.loopspec.js.builtins.primitive.SymbolBuiltins;
import org.loopspec.js.builtins.string.StringConstructor;
import org.loopspec.js.builtins.string.UriFunctions;
import org.loopspec.js.interpret.DynamicCode;
import org.loopspec.js.promise.PromiseBuiltins;

/** The properties that every global object has (ECMA-262, 19). */
public final class StandardGlobals {
    private StandardGlobals() {}

    public static void declare(Declaration d) {
        d.constant("undefined", Value.UNDEFINED);
        d.constant("NaN", Num.of(Double.NaN));
        d.constant("Infinity", Num.of(Double.POSITIVE_INFINITY));
        lazily(
                d,
                0,
                "Object",
                "Function",
                "Array",
                "Number",
                "Boolean",
                "String",
                "Symbol",
                "BigInt",
                "Promise",
                "JSON",
                "Math",
                "Map",
                "Set",
                "WeakMap",
                "WeakSet",
                "Proxy",
                "Reflect",
                "parseFloat",
                "parseInt",
                "isFinite",
                "isNaN",
                "decodeURI",
                "decodeURIComponent",
                "encodeURI",
                "encodeURIComponent",
                "escape",
                "unescape");
        lazily(
                d,
                0,
                "Date",
                "RegExp",
                "ArrayBuffer",
                "DataView",
                "Int8Array",
                "Uint8Array",
                "Uint8ClampedArray",
                "Int16Array",
                "Uint16Array",
                "Int32Array",
                "Uint32Array",
                "Float32Array",
                "Float64Array",
                "BigInt64Array",
                "BigUint64Array");
        lazily(d, 14, "WeakRef", "FinalizationRegistry");
        lazily(d, 22, "Iterator");
        for (ErrorType type : ErrorType.values()) {
            d.value(type.constructor().name, type.constructor()).since(type.since());
        }

        lazily(d, 0, "eval", "Atomics");
        if (!d.engine().isBrowser()) {
            // A page has it only if it is isolated from other origins.
            lazily(d, 0, "SharedArrayBuffer");
        }
        lazily(d, 24, "Float16Array", "DisposableStack", "AsyncDisposableStack");
        lazily(d, 0, "Intl");
        d.unmodelled("WebAssembly");
        if (d.engine().isBrowser()) {
            d.unmodelled("Temporal");
        }
    }

    private static void lazily(Declaration d, int since, String... names) {
        for (String name : names) {
            d.lazy(name, () -> named(name)).since(since);
        }
    }

    /** One switch, since linking a lambda for each global would slow every start. */
    private static Intrinsic named(String name) {
        return switch (name) {
            case "Object" -> ObjectConstructor.OBJECT;
            case "Function" -> Intrinsics.FUNCTION;
            case "Array" -> ArrayConstructor.ARRAY;
            case "Number" -> NumberBuiltins.NUMBER;
            case "Boolean" -> BooleanBuiltins.BOOLEAN;
            case "String" -> StringConstructor.STRING;
            case "Symbol" -> SymbolBuiltins.SYMBOL;
            case "BigInt" -> BigIntBuiltins.BIGINT;
            case "Promise" -> PromiseBuiltins.CONSTRUCTOR;
            case "JSON" -> Json.JSON;
            case "Math" -> MathBuiltins.MATH;
            case "Map" -> MapBuiltins.MAP;
            case "Set" -> SetBuiltins.SET;
            case "WeakMap" -> WeakBuiltins.WEAK_MAP;
            case "WeakSet" -> WeakBuiltins.WEAK_SET;
            case "FinalizationRegistry" -> WeakBuiltins.REGISTRY;
            case "WeakRef" -> WeakBuiltins.WEAK_REF;
            case "Proxy" -> ProxyConstructor.PROXY;
            case "Reflect" -> ReflectBuiltins.REFLECT;
            case "Iterator" -> IteratorBuiltins.ITERATOR;
            case "parseFloat" -> NumberParsing.PARSE_FLOAT;
            case "parseInt" -> NumberParsing.PARSE_INT;
            case "isFinite" -> NumberParsing.IS_FINITE;
            case "isNaN" -> NumberParsing.IS_NAN;
            case "decodeURI" -> UriFunctions.DECODE_URI;
            case "decodeURIComponent" -> UriFunctions.DECODE_URI_COMPONENT;
            case "encodeURI" -> UriFunctions.ENCODE_URI;
            case "encodeURIComponent" -> UriFunctions.ENCODE_URI_COMPONENT;
            case "escape" -> UriFunctions.ESCAPE;
            case "unescape" -> UriFunctions.UNESCAPE;
            case "eval" -> DynamicCode.EVAL;
            case "Atomics" -> Atomics.ATOMICS;
            case "SharedArrayBuffer" -> SharedArrayBuffers.CONSTRUCTOR;
            case "DisposableStack" -> DisposableStacks.SYNC.constructor();
            case "AsyncDisposableStack" -> DisposableStacks.ASYNC.constructor();
            case "Intl" -> Intl.INTL;
            case "Date" -> DateConstructor.DATE;
            case "RegExp" -> Intrinsics.REGEXP;
            case "ArrayBuffer" -> ArrayBuffers.ARRAY_BUFFER;
            case "DataView" -> DataViews.DATA_VIEW;
            default -> ElementType.ofClass(name).constructor();
        };
    }
}
