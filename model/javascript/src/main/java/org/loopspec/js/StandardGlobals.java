package org.loopspec.js;

/** The properties that every global object has (ECMA-262, 19). */
public final class StandardGlobals {
    private StandardGlobals() {}

    public static void declare(Declaration d) {
        d.constant("undefined", Value.UNDEFINED);
        d.constant("NaN", Num.of(Double.NaN));
        d.constant("Infinity", Num.of(Double.POSITIVE_INFINITY));
        d.lazy("Function", () -> FunctionBuiltins.CONSTRUCTOR);
        d.lazy("Promise", () -> PromiseBuiltins.CONSTRUCTOR);
        for (ErrorType type : ErrorType.values()) {
            d.value(type.constructor().name, type.constructor()).since(type == ErrorType.AGGREGATE_ERROR ? 15 : 0);
        }
        d.unmodelled("eval");
    }
}
