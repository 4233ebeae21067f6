package org.loopspec.node.lib.assertion;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Member;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.ObjectKind;

/** The modules {@code assert} and {@code assert/strict} (lib/assert.js). */
public final class AssertModule {
    public static final Intrinsic LOOSE = Intrinsic.of("assert", d -> declare(d, false));
    public static final Intrinsic STRICT = Intrinsic.of("assert.strict", d -> declare(d, true));

    /** Tells whether two values are equal in one sense. */
    private interface Equality {
        boolean holds(Vm vm, Value actual, Value expected);
    }

    private AssertModule() {}

    private static void declare(Declaration d, boolean strict) {
        d.function(strict ? "strict" : "ok", 0, AssertModule::ok).messageAt(1);
        d.enumerable();
        d.value("AssertionError", Failure.CONSTRUCTOR);
        d.value("ok", LOOSE);
        d.method("fail", 5, AssertModule::fail);
        List<Member> same = List.of(
                comparison(d, "strictEqual", "strictEqual", Vm::sameValue),
                comparison(d, "notStrictEqual", "notStrictEqual", not(Vm::sameValue)),
                comparison(d, "deepStrictEqual", "deepStrictEqual", DeepEquality::strictly),
                comparison(d, "notDeepStrictEqual", "notDeepStrictEqual", not(DeepEquality::strictly)));
        if (strict) {
            same.get(0).alias("equal");
            same.get(1).alias("notEqual");
            same.get(2).alias("deepEqual");
            same.get(3).alias("notDeepEqual");
        } else {
            comparison(d, "equal", "==", DeepEquality::coerced);
            comparison(d, "notEqual", "!=", not(DeepEquality::coerced));
            comparison(d, "deepEqual", "deepEqual", DeepEquality::loosely);
            comparison(d, "notDeepEqual", "notDeepEqual", not(DeepEquality::loosely));
        }
        d.method("match", 3, (vm, args) -> match(vm, args, true)).since(12);
        d.method("doesNotMatch", 3, (vm, args) -> match(vm, args, false)).since(12);
        d.method("throws", 1, (vm, args) -> Throwing.ofCall(vm, args));
        d.method("doesNotThrow", 1, (vm, args) -> Throwing.ofCall(vm, args));
        d.method("rejects", 1, (vm, args) -> Throwing.ofPromise(vm, args));
        d.method("doesNotReject", 1, (vm, args) -> Throwing.ofPromise(vm, args));
        d.method("ifError", 1, AssertModule::ifError);
        d.value("strict", STRICT);
        d.unmodelled("CallTracker", "Assert", "partialDeepStrictEqual");
    }

    private static Equality not(Equality equality) {
        return (vm, actual, expected) -> !equality.holds(vm, actual, expected);
    }

    private static Member comparison(Declaration d, String name, String operator, Equality equality) {
        return d.method(name, 3, (vm, args) -> {
                    if (args.count() < 2) {
                        throw NodeErrors.missingArgs(vm, "actual", "expected");
                    }
                    if (!equality.holds(vm, args.get(0), args.get(1))) {
                        throw new Failure(vm.settle(args.get(0)), vm.settle(args.get(1)), operator)
                                .saying(vm, vm.settle(args.get(2)));
                    }
                    return Value.UNDEFINED;
                })
                .passingFrom(0)
                .messageAt(2);
    }

    private static Value ok(Vm vm, Args args) {
        if (vm.toBoolean(args.get(0))) {
            return Value.UNDEFINED;
        }
        throw new Failure(args.get(0), Value.TRUE, "==").saying(vm, vm.settle(args.get(1)), () -> {
            if (args.count() == 0) {
                return "No value argument passed to `assert.ok()`";
            }
            String source = CallSource.find(vm);
            return source == null
                    ? Inspect.of(vm, args.get(0)) + " == true"
                    : "The expression evaluated to a falsy value:\n\n  " + source + "\n";
        });
    }

    private static Value fail(Vm vm, Args args) {
        if (args.count() > 1) {
            throw vm.notModelled("assert.fail with several arguments");
        }
        throw new Failure(Value.UNDEFINED, Value.UNDEFINED, "fail").saying(vm, args.get(0), () -> "Failed");
    }

    private static Value match(Vm vm, Args args, boolean wanted) {
        Value text = args.get(0);
        Value pattern = args.get(1);
        if (!ObjectKind.REGEXP.includes(vm, pattern)) {
            throw NodeErrors.invalidArgType(vm, "regexp", "an instance of RegExp", pattern);
        }
        if (text instanceof Str && Throwing.matches(vm, pattern, text) == wanted) {
            return Value.UNDEFINED;
        }
        throw new Failure(text, pattern, vm.nameOf(args.callee()))
                .saying(
                        vm,
                        args.get(2),
                        () -> text instanceof Str
                                ? Throwing.mismatch(
                                        vm, wanted ? "did not match" : "was expected to not match", pattern, text)
                                : "The \"string\" argument must be of type string. Received type " + vm.typeOf(text)
                                        + " (" + Inspect.of(vm, text) + ")");
    }

    private static Value ifError(Vm vm, Args args) {
        Value error = args.get(0);
        if (error.isNullish()) {
            return Value.UNDEFINED;
        }
        String words = Inspect.of(vm, error);
        if (error instanceof Obj && vm.get(error, "message") instanceof Str message) {
            words = message.length() > 0 ? message.text() : vm.nameOf(vm.get(error, Str.CONSTRUCTOR));
        }
        throw new Failure(error, Value.NULL, "ifError").worded(vm, "ifError got unwanted exception: " + words, false);
    }
}
