package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The methods of the call sites that {@code Error.prepareStackTrace} is given (V8's stack trace API). */
final class CallSitePrototype {
    static final Intrinsic PROTOTYPE = Intrinsic.of("CallSite.prototype", CallSitePrototype::declare);
    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "CallSite",
            d -> d.constructor("CallSite", 0, PROTOTYPE, (vm, args) -> {
                throw vm.typeError("Not supported");
            }));

    private CallSitePrototype() {}

    private static void declare(Declaration d) {
        d.instancesOf(CONSTRUCTOR);
        method(d, "getColumnNumber", (vm, frame) -> Num.of(frame.site().column()));
        method(
                        d,
                        "getEnclosingColumnNumber",
                        (vm, frame) -> Num.of(definition(vm, frame).column()))
                .since(16);
        method(
                        d,
                        "getEnclosingLineNumber",
                        (vm, frame) -> Num.of(definition(vm, frame).line()))
                .since(16);
        method(d, "getEvalOrigin", (vm, frame) -> frame.eval() ? Str.of("eval at " + frame.text()) : Value.UNDEFINED);
        method(d, "getFileName", CallSitePrototype::file);
        method(
                d,
                "getFunction",
                (vm, frame) ->
                        frame.strict() ? Value.UNDEFINED : callee(vm, frame).function());
        method(d, "getFunctionName", (vm, frame) -> textOrNull(frame.site().function()));
        method(d, "getLineNumber", (vm, frame) -> Num.of(frame.site().line()));
        method(d, "getMethodName", CallSitePrototype::methodName);
        d.unmodelledMethod("getPosition", 0).attributes(0);
        method(d, "getPromiseIndex", (vm, frame) -> Value.NULL).since(12);
        method(d, "getScriptNameOrSourceURL", CallSitePrototype::file);
        d.unmodelledMethod("getScriptHash", 0).attributes(0).since(18);
        method(
                d,
                "getThis",
                (vm, frame) ->
                        frame.strict() ? Value.UNDEFINED : callee(vm, frame).receiver());
        method(d, "getTypeName", (vm, frame) -> textOrNull(typeName(frame)));
        method(d, "isAsync", (vm, frame) -> Value.FALSE).since(12);
        method(d, "isConstructor", (vm, frame) -> Bool.of(frame.constructing()));
        method(d, "isEval", (vm, frame) -> Bool.of(frame.eval()));
        method(d, "isNative", (vm, frame) -> Value.FALSE);
        method(d, "isPromiseAll", (vm, frame) -> Value.FALSE).since(12);
        method(d, "isToplevel", (vm, frame) -> Bool.of(typeName(frame) == null && !frame.constructing()));
        method(d, "toString", (vm, frame) -> Str.of(frame.text()));
    }

    private static Member method(Declaration d, String name, BiFunction<Vm, CallSite, Value> answer) {
        return d.method(name, 0, (vm, args) -> {
                    CallSite frame = vm.slots(args.thisValue(), CallSite.class);
                    if (frame == null) {
                        throw vm.typeError("CallSite method " + name + " expects CallSite as receiver");
                    }
                    return answer.apply(vm, frame);
                })
                .attributes(0);
    }

    private static Value textOrNull(@Nullable String text) {
        return text == null || text.isEmpty() ? Value.NULL : Str.of(text);
    }

    private static Value file(Vm vm, CallSite frame) {
        return frame.eval() ? Value.UNDEFINED : Str.of(frame.site().file());
    }

    private static @Nullable String typeName(CallSite frame) {
        return frame.callee() == null || frame.constructing()
                ? null
                : frame.callee().typeName();
    }

    private static CallSite.Callee callee(Vm vm, CallSite frame) {
        if (frame.callee() == null) {
            throw vm.notModelled("the functions of a stack that was captured before Error.prepareStackTrace was set");
        }
        return frame.callee();
    }

    private static Site definition(Vm vm, CallSite frame) {
        return requireNonNull(vm.siteOf(callee(vm, frame).function()));
    }

    private static Value methodName(Vm vm, CallSite frame) {
        Str name = Str.of(frame.site().function());
        CallSite.Callee callee = frame.callee();
        return callee != null && vm.peekData(callee.receiver(), name).equals(callee.function()) ? name : Value.NULL;
    }
}
