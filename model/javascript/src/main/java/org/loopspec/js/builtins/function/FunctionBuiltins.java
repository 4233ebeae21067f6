package org.loopspec.js.builtins.function;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Callable;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.LegacyProperty;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.ObjectTemplate;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Function} and its prototype (ECMA-262, 20.2). */
public final class FunctionBuiltins {
    private FunctionBuiltins() {}

    public static void throwTypeError(Declaration d) {
        d.function("", 0, FunctionBuiltins::restricted);
        d.constant("length", Num.of(0));
        d.constant("name", Str.EMPTY);
        d.preventExtensions();
    }

    public static void prototype(Declaration d) {
        d.function("", 0, (vm, args) -> Value.UNDEFINED);
        d.inherits(Intrinsics.OBJECT_PROTOTYPE);
        for (LegacyProperty property : LegacyProperty.values()) {
            Native.Body body = (vm, args) ->
                    isSloppy(vm, args.thisValue()) ? property.read(vm, args.thisValue()) : restricted(vm, args);
            d.accessor(property.key(), body, body);
        }
        d.instancesOf(Intrinsics.FUNCTION);
        d.method("apply", 2, FunctionBuiltins::apply).passingFrom(0);
        d.method("bind", 1, FunctionBuiltins::bind).passingFrom(0);
        d.method("call", 1, (vm, args) -> vm.call(args.thisValue(), args.get(0), args.from(1)))
                .passingFrom(0);
        d.method("toString", 0, FunctionBuiltins::sourceText);
        d.method(Symbol.HAS_INSTANCE, 1, (vm, args) -> Bool.of(vm.ordinaryHasInstance(args.thisValue(), args.get(0))))
                .passingFrom(0)
                .attributes(0);
    }

    private static boolean isSloppy(Vm vm, Value value) {
        Callable function = vm.callable(value);
        return function != null && function.isSloppy();
    }

    private static Value restricted(Vm vm, Args args) {
        throw vm.typeError(
                "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments objects for calls to them");
    }

    private static Value apply(Vm vm, Args args) {
        Obj function = vm.requireCallable(args.thisValue());
        return vm.call(
                function, args.get(0), args.get(1).isNullish() ? new Value[0] : vm.argumentsFrom(args.get(1), false));
    }

    private static Value bind(Vm vm, Args args) {
        if (!(args.thisValue() instanceof Obj target) || !vm.isCallable(target)) {
            throw vm.typeError("Bind must be called on a function");
        }
        BoundFunction slots = new BoundFunction(target, args.get(0), List.of(args.from(1)), vm.isConstructor(target));
        Obj prototype = vm.prototypeOf(target);
        double length = vm.hasOwn(target, Str.LENGTH) && vm.get(target, Str.LENGTH) instanceof Num declared
                ? Math.max(0, vm.toIntegerOrInfinity(declared) - slots.leading().size())
                : 0;
        String name = vm.get(target, Str.NAME) instanceof Str text ? text.text() : "";
        return vm.create(prototype, slots, ObjectTemplate.ofFunction("bound ".concat(name), length));
    }

    private static Value sourceText(Vm vm, Args args) {
        Callable function = vm.callable(args.thisValue());
        if (function == null) {
            throw vm.typeError("Function.prototype.toString requires that 'this' be a Function");
        }
        return Str.of(function.sourceText());
    }
}
