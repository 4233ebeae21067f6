package org.loopspec.node.lib;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.string.UnicodeMethods;
import org.loopspec.node.lib.assertion.DeepEquality;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Format;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;
import org.loopspec.runtime.inspect.TextWidth;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.text.TextCodecs;

/** The module {@code util} (lib/util.js). */
public final class UtilModule {
    public static final Intrinsic MODULE = Intrinsic.of("util", UtilModule::declare);

    private static final Native NOTHING = Native.of("logger", 0, (vm, args) -> Value.UNDEFINED);

    /** It captures the function, the message, the code, and a box that says whether it has warned. */
    private static final Native DEPRECATED = Native.of("deprecated", 0, (vm, args) -> {
                if (!vm.toBoolean(vm.unbox(args.capturedObject(3)))) {
                    vm.setBox(args.capturedObject(3), Value.TRUE);
                    warnOfDeprecation(vm, vm.toText(args.captured(1)), args.captured(2));
                }
                return vm.call(args.captured(0), args.thisValue(), args.from(0));
            })
            .passingFrom(0);

    private UtilModule() {}

    private static void declare(Declaration d) {
        d.enumerable();
        d.method("aborted", 2, UtilModule::aborted).since(19);
        d.method("callbackify", 1, (vm, args) -> Promisify.callbackify(vm, args));
        d.method("debuglog", 2, UtilModule::debuglog).alias("debug");
        d.method(
                "deprecate",
                3,
                (vm, args) -> vm.closure(
                        DEPRECATED,
                        Plain.FUNCTION.require(
                                vm, args.get(0).isUndefined() ? Value.NULL : args.get(0), "util.deprecate"),
                        Plain.TEXT.require(vm, args.get(1), "util.deprecate"),
                        Plain.TEXT.require(vm, args.get(2), "util.deprecate"),
                        vm.box(Value.FALSE)));
        d.method("format", 0, (vm, args) -> Str.of(Format.of(vm, args.list())));
        d.method(
                "formatWithOptions",
                1,
                (vm, args) -> Str.of(Format.of(
                        vm,
                        List.of(args.from(1)),
                        InspectOptions.current(vm)
                                .overriddenBy(vm, Validate.object(vm, args.get(0), "inspectOptions")))));
        d.method("inherits", 2, UtilModule::inherits);
        d.lazy("inspect", () -> Inspect.FUNCTION);
        d.method("isArray", 1, (vm, args) -> Bool.of(vm.isArray(args.get(0))));
        d.method("isDeepStrictEqual", 2, (vm, args) -> Bool.of(DeepEquality.strictly(vm, args.get(0), args.get(1))));
        d.method("parseArgs", 0, (vm, args) -> new ArgumentParser(vm, args.get(0)).parse())
                .since(18);
        d.lazy("promisify", () -> Promisify.FUNCTION);
        d.method("stripVTControlCharacters", 1, (vm, args) -> {
                    String text = TextWidth.withoutEscapes(Validate.string(vm, args.get(0), "str"));
                    Plain.require(vm, text.indexOf('\033') < 0 && text.indexOf('\233') < 0, "stripVTControlCharacters");
                    return Str.of(text);
                })
                .since(16);

        d.method("styleText", 2, UtilModule::styleText).since(20);
        d.method("toUSVString", 1, (vm, args) -> Str.of(UnicodeMethods.wellFormed(vm.toText(args.get(0)))))
                .since(16);
        d.lazy("types", () -> UtilTypes.MODULE);
        d.lazy("TextDecoder", () -> TextCodecs.DECODER);
        d.lazy("TextEncoder", () -> TextCodecs.ENCODER);
        d.unmodelled(
                "_errnoException",
                "_exceptionWithHostPort",
                "_extend",
                "convertProcessSignalToExitCode",
                "getCallSites",
                "getSystemErrorMap",
                "getSystemErrorName",
                "getSystemErrorMessage",
                "transferableAbortSignal",
                "transferableAbortController",
                "parseEnv",
                "MIMEType",
                "MIMEParams",
                "diff",
                "setTraceSigInt");
        if (d.engine().since(26)) {
            d.unmodelled("markPromiseAsHandled", "debounce", "throttle");
        }
        if (!d.engine().since(23)) {
            d.unmodelled(
                    "getCallSite",
                    "isBoolean",
                    "isBuffer",
                    "isNull",
                    "isNullOrUndefined",
                    "isNumber",
                    "isString",
                    "isSymbol",
                    "isUndefined",
                    "isRegExp",
                    "isObject",
                    "isDate",
                    "isError",
                    "isFunction",
                    "isPrimitive",
                    "log");
        }
    }

    static void warnOfDeprecation(Vm vm, String message, Value code) {
        Obj warning = vm.newError(ErrorType.ERROR, message);
        vm.define(warning, "name", Str.of("DeprecationWarning"));
        if (!code.isUndefined()) {
            vm.define(warning, "code", code);
        }
        Embedding.of(vm).emitWarning(warning);
    }

    private static Value aborted(Vm vm, Args args) {
        return Async.run(vm, () -> {
            if (!AbortSignal.is(vm, args.get(0))) {
                throw NodeErrors.invalidArgType(vm, "signal", "an instance of AbortSignal", args.get(0));
            }
            if (!(args.get(1) instanceof Obj)) {
                throw NodeErrors.invalidArgType(vm, "resource", "of type object", args.get(1));
            }
            Obj signal = (Obj) args.get(0);
            Obj promise = vm.newPromise();
            if (AbortSignal.isAborted(vm, signal)) {
                vm.resolvePromise(promise, Value.UNDEFINED);
            } else {
                AbortSignal.onAbort(vm, signal, vm.resolveFunction(promise));
            }
            return promise;
        });
    }

    /** The modelled environment has no NODE_DEBUG, so every such log is off. */
    private static Value debuglog(Vm vm, Args args) {
        Obj logger = vm.closure(NOTHING);
        vm.define(logger, "enabled", Value.FALSE);
        return logger;
    }

    /** The output is no terminal, so there is no style. */
    private static Value styleText(Vm vm, Args args) {
        if (!vm.engine().since(22) || !args.get(2).isUndefined()) {
            throw vm.notModelled("util.styleText with colours");
        }
        return Str.of(Validate.string(vm, args.get(1), "text"));
    }

    private static Value inherits(Vm vm, Args args) {
        Plain.require(vm, args, "util.inherits", Plain.FUNCTION, Plain.FUNCTION);
        Obj subclass = Validate.function(vm, args.get(0), "ctor");
        Obj superclass = Validate.function(vm, args.get(1), "superCtor");
        Obj prototype = Validate.object(vm, vm.get(superclass, Str.PROTOTYPE), "superCtor.prototype");
        vm.define(subclass, "super_", superclass, Property.METHOD);
        if (!vm.trySetPrototype(vm.toObject(vm.get(subclass, Str.PROTOTYPE)), prototype)) {
            throw vm.typeError("Cyclic __proto__ value");
        }
        return Value.UNDEFINED;
    }
}
