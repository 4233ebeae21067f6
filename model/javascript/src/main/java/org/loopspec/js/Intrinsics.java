package org.loopspec.js;

import org.loopspec.js.builtins.array.ArrayIterator;
import org.loopspec.js.builtins.array.ArrayPrototype;
import org.loopspec.js.builtins.function.FunctionBuiltins;
import org.loopspec.js.builtins.iterator.IteratorBuiltins;
import org.loopspec.js.builtins.number.BigIntBuiltins;
import org.loopspec.js.builtins.number.NumberBuiltins;
import org.loopspec.js.builtins.object.ObjectPrototype;
import org.loopspec.js.builtins.primitive.BooleanBuiltins;
import org.loopspec.js.builtins.primitive.SymbolBuiltins;
import org.loopspec.js.builtins.regexp.RegExpConstructor;
import org.loopspec.js.builtins.string.StringPrototype;
import org.loopspec.js.interpret.DynamicCode;

/** The standard's intrinsics that the interpreter itself refers to. Lambdas keep their classes unloaded until needed. */
public final class Intrinsics {
    public static final Intrinsic OBJECT_PROTOTYPE = Intrinsic.of("Object.prototype", d -> ObjectPrototype.declare(d));
    public static final Intrinsic FUNCTION_PROTOTYPE =
            Intrinsic.of("Function.prototype", d -> FunctionBuiltins.prototype(d));
    public static final Intrinsic ARRAY_PROTOTYPE = Intrinsic.of("Array.prototype", d -> ArrayPrototype.declare(d));
    public static final Intrinsic STRING_PROTOTYPE = Intrinsic.of("String.prototype", d -> StringPrototype.declare(d));
    public static final Intrinsic NUMBER_PROTOTYPE = Intrinsic.of("Number.prototype", d -> NumberBuiltins.prototype(d));
    public static final Intrinsic BOOLEAN_PROTOTYPE =
            Intrinsic.of("Boolean.prototype", d -> BooleanBuiltins.prototype(d));
    public static final Intrinsic BIGINT_PROTOTYPE = Intrinsic.of("BigInt.prototype", d -> BigIntBuiltins.prototype(d));
    public static final Intrinsic SYMBOL_PROTOTYPE = Intrinsic.of("Symbol.prototype", d -> SymbolBuiltins.prototype(d));
    public static final Intrinsic ITERATOR_PROTOTYPE =
            Intrinsic.of("Iterator.prototype", d -> IteratorBuiltins.prototype(d));
    public static final Intrinsic ASYNC_ITERATOR_PROTOTYPE =
            Intrinsic.of("AsyncIterator.prototype", d -> IteratorBuiltins.asyncPrototype(d));
    public static final Intrinsic ARRAY_ITERATOR_PROTOTYPE =
            Intrinsic.of("ArrayIterator.prototype", d -> ArrayIterator.prototype(d));

    /** A regular expression literal constructs this with its pattern and flags. */
    public static final Intrinsic REGEXP = Intrinsic.of("RegExp", d -> RegExpConstructor.declare(d));

    public static final Intrinsic FUNCTION = Intrinsic.of(
            "Function", d -> DynamicCode.declareConstructor(d, "Function", "function", FUNCTION_PROTOTYPE));

    /** The standard's %ThrowTypeError%. */
    public static final Intrinsic THROW_TYPE_ERROR =
            Intrinsic.of("ThrowTypeError", d -> FunctionBuiltins.throwTypeError(d));

    private Intrinsics() {}
}
