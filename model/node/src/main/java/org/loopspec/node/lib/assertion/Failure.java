package org.loopspec.node.lib.assertion;

import java.util.function.Supplier;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Contents;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;

/** A failed assertion, and the class {@code AssertionError} of what it throws. */
record Failure(Value actual, Value expected, String operator) {
    static final Intrinsic CONSTRUCTOR = Intrinsic.of("AssertionError", d -> {
        d.constructor("AssertionError", 1, Failure.PROTOTYPE, Failure::construct);
        d.inherits(ErrorType.ERROR.constructor());
    });
    private static final Intrinsic PROTOTYPE = Intrinsic.of("AssertionError.prototype", d -> {
        d.inherits(ErrorType.ERROR.prototype());
        d.instancesOf(CONSTRUCTOR);
        d.method("toString", 0, (vm, args) -> NodeErrors.codedText(vm, args.thisValue()));
        CustomInspection.declare(
                d,
                (vm, args) -> Str.of(Inspect.of(
                        vm,
                        args.thisValue(),
                        InspectOptions.current(vm)
                                .overriddenBy(vm, args.get(1))
                                .with(vm, "customInspect", Value.FALSE)
                                .with(vm, "depth", 0))));
    });

    /** What to throw, given the program's message: that itself, if it is an error. */
    Thrown saying(Vm vm, Value given) {
        Plain.require(vm, !(given instanceof Symbol), "assert");
        return Contents.isError(vm, given)
                ? vm.thrown(given)
                : worded(vm, new Wording(vm, actual, expected, operator).text(given), !vm.toBoolean(given));
    }

    /** The same, with words for when the program gave none. */
    Thrown saying(Vm vm, Value given, Supplier<String> otherwise) {
        return given.isNullish() ? worded(vm, otherwise.get(), true) : saying(vm, given);
    }

    Thrown worded(Vm vm, String message, boolean generated) {
        return vm.thrown(create(vm, vm.intrinsic(PROTOTYPE), message, generated));
    }

    private Obj create(Vm vm, Obj prototype, String message, boolean generated) {
        Obj error = vm.newError(prototype, message);
        vm.define(error, "generatedMessage", Bool.of(generated));
        vm.define(error, "name", Str.of("AssertionError"), Property.METHOD);
        vm.define(error, "code", Str.of("ERR_ASSERTION"));
        vm.define(error, "actual", actual);
        vm.define(error, "expected", expected);
        vm.define(error, "operator", operator.equals("undefined") ? Value.UNDEFINED : Str.of(operator));
        if (vm.engine().since(22)) {
            vm.define(error, "diff", Str.of("simple"));
        }

        NodeErrors.showCodeInStack(vm, error, "ERR_ASSERTION");
        return error;
    }

    private static Value construct(Vm vm, Args args) {
        Obj options = Validate.object(vm, args.get(0), "options");
        Failure failure = new Failure(
                vm.get(options, "actual"), vm.get(options, "expected"), vm.toText(vm.get(options, "operator")));
        Value given = vm.get(options, "message");
        String message = new Wording(vm, failure.actual, failure.expected, failure.operator).text(given);
        return failure.create(vm, vm.prototypeFor(args.newTarget(), PROTOTYPE), message, !vm.toBoolean(given));
    }
}
