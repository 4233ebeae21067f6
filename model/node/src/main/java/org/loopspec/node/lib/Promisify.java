package org.loopspec.node.lib;

import java.util.Arrays;
import java.util.Objects;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Ticks;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;

/** {@code util.promisify} and {@code util.callbackify}. */
public final class Promisify {
    /** The key of a function's own promise-giving twin. */
    public static final Symbol CUSTOM = Symbol.registered("nodejs.util.promisify.custom");

    /** The key of an array that names the results of a function whose callback gets several. */
    public static final Symbol RESULT_NAMES = Symbol.hidden("customPromisifyArgs");

    static final Intrinsic FUNCTION = Intrinsic.of("util.promisify", d -> {
        d.function("promisify", 1, Promisify::promisify);
        d.value("custom", CUSTOM).enumerable();
    });

    private static final Native SETTLE = Native.of("", 1, (vm, args) -> {
                if (vm.toBoolean(args.get(0))) {
                    vm.rejectPromise(args.capturedObject(0), args.get(0));
                } else {
                    vm.resolvePromise(args.capturedObject(0), result(vm, args));
                }
                return Value.UNDEFINED;
            })
            .passingFrom(1);
    private static final Native PROMISIFIED =
            Native.of("fn", 0, Promisify::callForPromise).passingFrom(0);

    /** It captures the callback, its receiver, and whether the promise was fulfilled. */
    private static final Native CALL_BACK = Native.of(
            "",
            1,
            (vm, args) -> vm.toBoolean(args.captured(2))
                    ? vm.call(args.captured(0), args.captured(1), Value.NULL, args.get(0))
                    : vm.call(args.captured(0), args.captured(1), truthy(vm, args.get(0))));

    private static final Native CALLBACKIFIED = Native.of("callbackified", 0, (vm, args) -> {
        int last = Math.max(0, args.count() - 1);
        Obj callback = Validate.function(vm, args.get(last), "last argument");
        vm.invoke(
                vm.call(args.captured(0), args.thisValue(), Arrays.copyOf(args.from(0), last)),
                Str.THEN,
                Ticks.deferring(vm, vm.closure(CALL_BACK, callback, args.thisValue(), Value.TRUE)),
                Ticks.deferring(vm, vm.closure(CALL_BACK, callback, args.thisValue(), Value.FALSE)));
        return Value.UNDEFINED;
    });

    private Promisify() {}

    private static Value promisify(Vm vm, Args args) {
        Obj original = Validate.function(vm, args.get(0), "original");
        Value custom = vm.get(original, CUSTOM);
        Obj function = vm.toBoolean(custom)
                ? Validate.function(vm, custom, "util.promisify.custom")
                : resembling(vm, vm.closure(PROMISIFIED, original), original);
        vm.define(function, CUSTOM, Property.data(function, Property.CONFIGURABLE));
        return function;
    }

    static Value callbackify(Vm vm, Args args) {
        Obj original = Validate.function(vm, args.get(0), "original");
        Obj function = resembling(vm, vm.closure(CALLBACKIFIED, original), original);
        vm.define(function, "length", Num.of(vm.lengthOf(original) + 1), Property.CONFIGURABLE);
        vm.define(function, "name", Str.of(vm.nameOf(original) + "Callbackified"), Property.CONFIGURABLE);
        return function;
    }

    private static Obj resembling(Vm vm, Obj function, Obj original) {
        for (Key key : vm.ownKeys(original)) {
            vm.define(function, key, Objects.requireNonNull(vm.peekOwnProperty(original, key)));
        }
        return function;
    }

    private static Value callForPromise(Vm vm, Args args) {
        Obj promise = vm.newPromise();
        Value[] arguments = Arrays.copyOf(args.from(0), args.count() + 1);
        arguments[args.count()] = vm.closure(SETTLE, promise, vm.get(args.captured(0), RESULT_NAMES));
        try {
            if (vm.isPromise(vm.call(args.captured(0), args.thisValue(), arguments))
                    && vm.engine().since(21)) {
                UtilModule.warnOfDeprecation(
                        vm,
                        "Calling promisify on a function that returns a Promise is likely a mistake.",
                        Str.of("DEP0174"));
            }
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
        }
        return promise;
    }

    private static Value result(Vm vm, Args args) {
        if (args.captured(1).isUndefined() || args.count() <= 2) {
            return args.get(1);
        }
        Obj named = vm.newObject();
        Value[] names = vm.elementsOf(args.captured(1));
        for (int i = 0; i < names.length; i++) {
            vm.define(named, vm.toKey(names[i]), args.get(i + 1));
        }
        return named;
    }

    private static Value truthy(Vm vm, Value reason) {
        if (vm.toBoolean(reason)) {
            return reason;
        }
        Obj error = NodeErrors.create(
                vm, ErrorType.ERROR, "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value");
        vm.define(error, "reason", reason);
        return error;
    }
}
