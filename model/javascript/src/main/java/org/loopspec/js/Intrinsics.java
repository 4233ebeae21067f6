package org.loopspec.js;

/** The standard's intrinsics that the interpreter itself refers to. */
public final class Intrinsics {
    public static final Intrinsic OBJECT_PROTOTYPE = Intrinsic.of("Object.prototype", d -> d.inherits(null));
    public static final Intrinsic FUNCTION_PROTOTYPE =
            Intrinsic.of("Function.prototype", d -> FunctionBuiltins.prototype(d));
    public static final Intrinsic ARRAY_PROTOTYPE = Intrinsic.of("Array.prototype", d -> d.array());
    public static final Intrinsic STRING_PROTOTYPE =
            Intrinsic.of("String.prototype", d -> d.slots(new Wrapper(Str.EMPTY)));
    public static final Intrinsic NUMBER_PROTOTYPE =
            Intrinsic.of("Number.prototype", d -> d.slots(new Wrapper(Num.of(0))));
    public static final Intrinsic BOOLEAN_PROTOTYPE =
            Intrinsic.of("Boolean.prototype", d -> d.slots(new Wrapper(Value.FALSE)));
    public static final Intrinsic BIGINT_PROTOTYPE = Intrinsic.of("BigInt.prototype", d -> d.tag("BigInt"));
    public static final Intrinsic SYMBOL_PROTOTYPE = Intrinsic.of("Symbol.prototype", d -> d.tag("Symbol"));
    public static final Intrinsic ITERATOR_PROTOTYPE =
            Intrinsic.of("Iterator.prototype", d -> d.method(Symbol.ITERATOR, 0, (vm, args) -> args.thisValue()));
    public static final Intrinsic ASYNC_ITERATOR_PROTOTYPE = Intrinsic.of(
            "AsyncIterator.prototype", d -> d.method(Symbol.ASYNC_ITERATOR, 0, (vm, args) -> args.thisValue()));
    public static final Intrinsic ARRAY_ITERATOR_PROTOTYPE =
            Intrinsic.of("ArrayIterator.prototype", d -> d.inherits(ITERATOR_PROTOTYPE));

    /** A regular expression literal constructs this with its pattern and flags. */
    public static final Intrinsic REGEXP = Intrinsic.of("RegExp", d -> {
        throw new NotModelled("RegExp");
    });

    private Intrinsics() {}
}
