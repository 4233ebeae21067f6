package org.loopspec.node.lib.assertion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;
import org.loopspec.runtime.inspect.ObjectKind;

/** One call of {@code throws}, {@code rejects}, {@code doesNotThrow} or {@code doesNotReject}. */
record Throwing(Vm vm, String method, Value expected, Value message) {
    private static final Native NOTHING = Native.of("", 0, (vm, args) -> vm.newArray());
    private static final Native CAUGHT = Native.of("", 1, (vm, args) -> vm.newArray(args.get(0)));

    /** It is given an array of what was caught, and captures the method's name and arguments. */
    private static final Native JUDGE = Native.of("", 1, (vm, args) -> {
        Value[] caught = vm.elementsOf(args.get(0));
        return of(vm, args.captured(0).toString(), args.captured(1), args.captured(2))
                .judge(caught.length == 0 ? null : caught[0]);
    });

    private static final Intrinsic COMPARISON = Intrinsic.of(
            "Comparison",
            d -> d.constructor(
                    "Comparison",
                    3,
                    Throwing.COMPARISON_PROTOTYPE,
                    (vm, args) -> vm.newObject(Throwing.COMPARISON_PROTOTYPE, null)));
    private static final Intrinsic COMPARISON_PROTOTYPE =
            Intrinsic.of("Comparison.prototype", d -> d.instancesOf(COMPARISON));

    private static Throwing of(Vm vm, String method, Value expected, Value message) {
        if (expected instanceof Str) {
            return new Throwing(vm, method, Value.UNDEFINED, expected);
        }
        if (!expected.isNullish() && !(expected instanceof Obj)) {
            throw NodeErrors.invalidArgType(
                    vm, "error", "of type function or an instance of Error, RegExp, or Object", expected);
        }
        return new Throwing(vm, method, expected, message);
    }

    /** The negative forms take only a function or a pattern, and look at it only if something was thrown. */
    private static void requirePlain(Vm vm, Args args) {
        String method = vm.nameOf(args.callee());
        Value expected = args.get(1);
        boolean isPlain = expected instanceof Str
                ? args.count() < 3
                : !method.startsWith("doesNot")
                        || expected.isNullish()
                        || vm.isCallable(expected)
                        || ObjectKind.REGEXP.includes(vm, expected);
        Plain.require(vm, isPlain && !(args.get(2) instanceof Symbol), "assert.".concat(method));
    }

    static Value ofCall(Vm vm, Args args) {
        requirePlain(vm, args);
        Obj function = Validate.function(vm, args.get(0), "fn");
        Value caught = null;
        try {
            vm.call(function, Value.UNDEFINED);
        } catch (Thrown thrown) {
            caught = thrown.value();
        }
        return of(vm, vm.nameOf(args.callee()), args.get(1), args.get(2)).judge(caught);
    }

    /** One async function awaits another, which awaits the promise: so the verdict comes two jobs after it settles. */
    static Value ofPromise(Vm vm, Args args) {
        requirePlain(vm, args);
        Obj outcome;
        try {
            outcome = Async.after(vm, promise(vm, args.get(0)), vm.closure(NOTHING), vm.closure(CAUGHT));
        } catch (Thrown thrown) {
            outcome = vm.rejectedPromise(thrown.value());
        }
        return Async.after(
                vm,
                outcome,
                vm.closure(JUDGE, Str.of(vm.nameOf(args.callee())), args.get(1), args.get(2)),
                Value.UNDEFINED);
    }

    private static Value promise(Vm vm, Value given) {
        Value promise = vm.isCallable(given) ? vm.call(given, Value.UNDEFINED) : given;
        if (promise instanceof Obj
                && vm.isCallable(vm.get(promise, Str.THEN))
                && vm.isCallable(vm.get(promise, "catch"))) {
            return promise;
        }
        throw vm.isCallable(given)
                ? NodeErrors.typeError(
                        vm,
                        "ERR_INVALID_RETURN_VALUE",
                        "Expected instance of Promise to be returned from the \"promiseFn\" function but got "
                                + NodeErrors.specificType(vm, promise) + ".")
                : NodeErrors.invalidArgType(vm, "promiseFn", "of type function or an instance of Promise", given);
    }

    static boolean matches(Vm vm, Value pattern, Value text) {
        return !vm.invoke(pattern, "exec", text).isNullish();
    }

    static String mismatch(Vm vm, String verb, Value pattern, Value text) {
        return "The input " + verb + " the regular expression " + Inspect.of(vm, pattern) + ". Input:\n\n"
                + Inspect.of(vm, text) + "\n";
    }

    private Value judge(@Nullable Value caught) {
        String noun = method.equals("rejects") || method.equals("doesNotReject") ? "rejection" : "exception";
        String details = vm.toBoolean(message) ? ": " + vm.toText(message) : ".";
        if (method.startsWith("doesNot")) {
            if (caught == null) {
                return Value.UNDEFINED;
            }
            String actual = vm.toText(Validate.option(vm, caught, "message"));
            throw expected.isNullish() || complaint(caught) == null
                    ? failure(caught)
                            .worded(
                                    vm,
                                    "Got unwanted " + noun + details + "\nActual message: \"" + actual + "\"",
                                    false)
                    : vm.thrown(caught);
        }
        if (caught == null) {
            Value name = Validate.option(vm, expected, "name");
            throw failure(Value.UNDEFINED)
                    .worded(
                            vm,
                            "Missing expected " + noun + (vm.toBoolean(name) ? " (" + name + ")" : "") + details,
                            false);
        }
        // Node takes it for a mistake when a message in the place of the expectation is also the error's.
        Plain.require(
                vm,
                !expected.isUndefined()
                        || !(message instanceof Str)
                        || !(caught.equals(message)
                                || Validate.option(vm, caught, "message").equals(message)),
                "assert.".concat(method));
        String complaint = expected.isNullish() ? null : complaint(caught);
        if (complaint != null) {
            throw failure(caught).saying(vm, message, () -> complaint);
        }
        return Value.UNDEFINED;
    }

    private Failure failure(Value actual) {
        return new Failure(actual, expected, method);
    }

    /** Why what was caught is not what was expected, or null if it is. */
    private @Nullable String complaint(Value caught) {
        if (ObjectKind.REGEXP.includes(vm, expected)) {
            return matches(vm, expected, vm.toStr(caught))
                    ? null
                    : mismatch(vm, "did not match", expected, vm.toStr(caught));
        }
        if (!vm.isCallable(expected)) {
            return caught instanceof Obj error
                    ? unlikeObject(error)
                    : new Wording(vm, caught, expected, "deepStrictEqual").text(Value.UNDEFINED);
        }
        if (!vm.get(expected, Str.PROTOTYPE).isUndefined() && vm.instanceOf(caught, expected)) {
            return null;
        }
        if (vm.inherits(expected, vm.intrinsic(ErrorType.ERROR.constructor()))) {
            return "The error is expected to be an instance of \"" + vm.nameOf(expected) + "\". Received "
                    + received(caught);
        }
        Value verdict = vm.call(expected, vm.newObject(), caught);
        String name = vm.nameOf(expected).isEmpty() ? "" : "\"" + vm.nameOf(expected) + "\" ";
        return verdict.equals(Value.TRUE)
                ? null
                : "The " + name + "validation function is expected to return \"true\". Received "
                        + Inspect.of(vm, verdict)
                        + (Contents.isError(vm, caught) ? "\n\nCaught error:\n\n" + vm.toText(caught) : "");
    }

    private String received(Value caught) {
        if (!Contents.isError(vm, caught)) {
            return "\"" + Inspect.of(vm, caught, InspectOptions.current(vm).with(vm, "depth", -1)) + "\"";
        }
        String name = vm.nameOf(vm.get(caught, Str.CONSTRUCTOR));
        String text = vm.toText(vm.get(caught, "message"));
        return (name.equals(vm.nameOf(expected))
                        ? "an error with identical name but a different prototype."
                        : "\"" + name + "\"")
                + (text.isEmpty() ? "" : "\n\nError message:\n\n" + text);
    }

    private @Nullable String unlikeObject(Obj error) {
        List<Str> keys = new ArrayList<>(vm.enumerableKeys((Obj) expected));
        if (Contents.isError(vm, expected)) {
            Collections.addAll(keys, Str.NAME, Str.of("message"));
        } else if (keys.isEmpty()) {
            throw NodeErrors.invalidArgValue(vm, "error", "may not be an empty object", expected);
        }
        Obj found = vm.newObject(COMPARISON_PROTOTYPE, null);
        Obj wanted = vm.newObject(COMPARISON_PROTOTYPE, null);
        for (Str key : keys) {
            Value value = vm.get(error, key);
            Value pattern = vm.get(expected, key);
            boolean matched =
                    value instanceof Str && ObjectKind.REGEXP.includes(vm, pattern) && matches(vm, pattern, value);
            vm.define(wanted, key, matched ? value : pattern);
            if (vm.has(error, key)) {
                vm.define(found, key, value);
            }
        }
        return DeepEquality.strictly(vm, found, wanted)
                ? null
                : new Wording(vm, found, wanted, "deepStrictEqual").text(Value.UNDEFINED);
    }
}
