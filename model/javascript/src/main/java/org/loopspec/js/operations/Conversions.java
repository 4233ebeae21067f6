package org.loopspec.js.operations;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Facet;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Wrapper;

/** Type conversion (ECMA-262, 7.1). All but {@link #toPrimitive} and {@link #typeOf} settle a symbolic value. */
public interface Conversions extends Facet {
    /** The type that a conversion to a primitive prefers. */
    enum Hint {
        DEFAULT,
        NUMBER,
        STRING
    }

    default Value settle(Value value) {
        return value instanceof Symbolic symbolic ? symbolic.settle(vm()) : value;
    }

    default String typeOf(Value value) {
        if (value instanceof Obj) {
            return vm().isCallable(value) ? "function" : "object";
        }
        if (value instanceof Key) {
            return value instanceof Str ? "string" : "symbol";
        }
        if (value instanceof BigInt || (value instanceof Symbolic symbolic && symbolic.isBigInt())) {
            return "bigint";
        }
        if (value.isNullish()) {
            return value.isUndefined() ? "undefined" : "object";
        }
        return value instanceof Bool ? "boolean" : "number";
    }

    default boolean toBoolean(Value value) {
        if (value instanceof Obj) {
            return true;
        }
        if (value instanceof Bool bool) {
            return bool.value();
        }
        if (value instanceof Num number) {
            return number.value() != 0 && !Double.isNaN(number.value());
        }
        if (value instanceof Str string) {
            return !string.isEmpty();
        }
        if (value instanceof BigInt big) {
            return big.value().signum() != 0;
        }
        if (value instanceof Symbolic symbolic) {
            return !vm().looseEquals(value, symbolic.isBigInt() ? BigInt.of(0) : Num.of(0));
        }
        return !value.isNullish();
    }

    default Value toPrimitive(Value value, Hint hint) {
        if (!(value instanceof Obj object)) {
            return value;
        }
        Obj method = vm().getMethod(object, Symbol.TO_PRIMITIVE);
        if (method == null) {
            return ordinaryToPrimitive(object, hint);
        }
        Value result = vm().call(method, object, Str.of(hint.name().toLowerCase(Locale.ROOT)));
        if (result instanceof Obj) {
            throw vm().typeError("Cannot convert object to primitive value");
        }
        return result;
    }

    default Value ordinaryToPrimitive(Obj object, Hint hint) {
        for (String name : hint == Hint.STRING ? List.of("toString", "valueOf") : List.of("valueOf", "toString")) {
            Value method = vm().get(object, name);
            Value result = vm().isCallable(method) ? vm().call(method, object) : object;
            if (!(result instanceof Obj)) {
                return result;
            }
        }
        throw vm().typeError("Cannot convert object to primitive value");
    }

    /** A {@link Num} or a {@link BigInt}. */
    default Value toNumeric(Value value) {
        Value primitive = settle(toPrimitive(value, Hint.NUMBER));
        return primitive instanceof Num || primitive instanceof BigInt ? primitive : Num.of(toNumber(primitive));
    }

    default double toNumber(Value value) {
        if (value instanceof Num number) {
            return number.value();
        }
        if (value instanceof Str string) {
            return NumericText.toNumber(string.text());
        }
        if (value instanceof Bool bool) {
            return bool.value() ? 1 : 0;
        }
        if (value.isNullish()) {
            return value.isUndefined() ? Double.NaN : 0;
        }
        if (value instanceof Symbol || value instanceof BigInt) {
            throw vm().typeError("Cannot convert a " + (value instanceof Symbol ? "Symbol" : "BigInt")
                    + " value to a number");
        }
        return toNumber(settle(toPrimitive(value, Hint.NUMBER)));
    }

    default double toIntegerOrInfinity(Value value) {
        double number = toNumber(value);
        // Adding zero turns -0 into 0.
        return Double.isNaN(number) ? 0 : (number < 0 ? Math.ceil(number) : Math.floor(number)) + 0.0;
    }

    default int toInt32(Value value) {
        return Num.toInt32(toNumber(value));
    }

    default long toUint32(Value value) {
        return Integer.toUnsignedLong(toInt32(value));
    }

    default long toLength(Value value) {
        return Math.max(0, Math.min((long) toIntegerOrInfinity(value), Num.MAX_SAFE_INTEGER));
    }

    /** The standard's ToIndex, with the message of its RangeError. */
    default long toIndex(Value value, String complaint) {
        long index = (long) toIntegerOrInfinity(value);
        if (index < 0 || index > Num.MAX_SAFE_INTEGER) {
            throw vm().rangeError(complaint);
        }
        return index;
    }

    default BigInteger toBigInt(Value value) {
        Value primitive = settle(toPrimitive(value, Hint.NUMBER));
        if (primitive instanceof BigInt big) {
            return big.value();
        }
        if (primitive instanceof Bool bool) {
            return bool.value() ? BigInteger.ONE : BigInteger.ZERO;
        }
        BigInteger parsed = primitive instanceof Str text ? NumericText.toBigInt(text.text()) : null;
        if (parsed == null) {
            throw vm().error(
                            primitive instanceof Str ? ErrorType.SYNTAX_ERROR : ErrorType.TYPE_ERROR,
                            "Cannot convert " + primitive + " to a BigInt");
        }
        return parsed;
    }

    /** The standard's ToString. */
    default Str toStr(Value value) {
        Value primitive = toPrimitive(value, Hint.STRING);
        if (primitive instanceof Symbolic symbolic) {
            Str open = symbolic.openText(vm(), "radix10");
            primitive = open != null ? open : symbolic.settle(vm());
        }
        if (primitive instanceof Symbol) {
            throw vm().typeError("Cannot convert a Symbol value to a string");
        }
        return primitive instanceof Str string ? string : Str.of(primitive.toString());
    }

    /** The standard's ToString, as a Java string. */
    default String toText(Value value) {
        return toStr(value).text();
    }

    default Key toKey(Value value) {
        Value primitive = toPrimitive(value, Hint.STRING);
        return primitive instanceof Key key ? key : toStr(primitive);
    }

    default Obj toObject(Value value) {
        if (value instanceof Obj object) {
            return object;
        }
        if (value.isNullish()) {
            throw vm().typeError("Cannot convert undefined or null to object");
        }
        return vm().create(prototypeOfPrimitive(value), new Wrapper(settle(value)));
    }

    /** Where the methods of a primitive other than undefined and null are. */
    default Obj prototypeOfPrimitive(Value value) {
        if (value instanceof Str) {
            return vm().intrinsic(Intrinsics.STRING_PROTOTYPE);
        }
        return vm().intrinsic(
                        switch (typeOf(value)) {
                            case "number" -> Intrinsics.NUMBER_PROTOTYPE;
                            case "boolean" -> Intrinsics.BOOLEAN_PROTOTYPE;
                            case "bigint" -> Intrinsics.BIGINT_PROTOTYPE;
                            default -> Intrinsics.SYMBOL_PROTOTYPE;
                        });
    }
}
