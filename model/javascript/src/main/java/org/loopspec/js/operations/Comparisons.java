package org.loopspec.js.operations;

import org.loopspec.js.Callable;
import org.loopspec.js.Facet;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;

/** Equality and {@code instanceof} (ECMA-262, 7.2). */
public interface Comparisons extends Facet {
    default boolean sameValue(Value left, Value right) {
        if (left instanceof Symbolic || right instanceof Symbolic) {
            // Only the sign of a zero needs the value itself.
            return strictEquals(left, right)
                    && (!strictEquals(left, Num.of(0)) || vm().settle(left).equals(vm().settle(right)));
        }
        return left.equals(right);
    }

    default boolean sameValueZero(Value left, Value right) {
        return left.equals(right) || strictEquals(left, right);
    }

    default boolean strictEquals(Value left, Value right) {
        if (left instanceof Num x && right instanceof Num y) {
            return x.value() == y.value();
        }
        if (left instanceof Symbolic || right instanceof Symbolic) {
            return vm().typeOf(left).equals(vm().typeOf(right)) && looseEquals(left, right);
        }
        return left.equals(right);
    }

    default boolean looseEquals(Value left, Value right) {
        return Arithmetic.looseEquals(vm(), left, right);
    }

    /** Applies a binary operator, with all its conversions. */
    default Value operate(Operator operator, Value left, Value right) {
        return Arithmetic.operate(vm(), operator, left, right);
    }

    default boolean instanceOf(Value value, Value target) {
        if (!(target instanceof Obj)) {
            throw vm().typeError("Right-hand side of 'instanceof' is not an object");
        }
        Obj handler = vm().getMethod(target, Symbol.HAS_INSTANCE);
        if (handler != null) {
            if (handler.equals(vm().original(Intrinsics.FUNCTION_PROTOTYPE, Symbol.HAS_INSTANCE))) {
                return ordinaryHasInstance(target, value);
            }
            return vm().toBoolean(vm().call(handler, target, value));
        }
        if (!vm().isCallable(target)) {
            throw vm().typeError("Right-hand side of 'instanceof' is not callable");
        }
        return ordinaryHasInstance(target, value);
    }

    default boolean ordinaryHasInstance(Value constructor, Value value) {
        Callable function = vm().callable(constructor);
        if (function == null) {
            return false;
        }
        if (function.boundTarget() != null) {
            return instanceOf(value, function.boundTarget());
        }
        if (!(value instanceof Obj)) {
            return false;
        }
        Value prototype = vm().get(constructor, Str.PROTOTYPE);
        if (!(prototype instanceof Obj ancestor)) {
            throw vm().typeError("Function has non-object prototype '" + prototype + "' in instanceof check");
        }
        return inherits(value, ancestor);
    }

    /** Whether an object is on a value's prototype chain. */
    default boolean inherits(Value value, Obj ancestor) {
        for (Obj link = value instanceof Obj object ? vm().prototypeOf(object) : null;
                link != null;
                link = vm().prototypeOf(link)) {
            vm().spend(1);
            if (link.equals(ancestor)) {
                return true;
            }
        }
        return false;
    }
}
