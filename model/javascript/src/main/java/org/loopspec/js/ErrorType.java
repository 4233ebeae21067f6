package org.loopspec.js;

/** The standard's error classes (ECMA-262, 20.5). */
@SuppressWarnings("ImmutableEnumChecker") // An intrinsic is a constant key.
public enum ErrorType {
    ERROR("Error"),
    AGGREGATE_ERROR("AggregateError"),
    EVAL_ERROR("EvalError"),
    RANGE_ERROR("RangeError"),
    REFERENCE_ERROR("ReferenceError"),
    SUPPRESSED_ERROR("SuppressedError"),
    SYNTAX_ERROR("SyntaxError"),
    TYPE_ERROR("TypeError"),
    URI_ERROR("URIError");

    private final String className;
    private final Intrinsic constructor;
    private final Intrinsic prototype;

    ErrorType(String className) {
        this.className = className;
        this.constructor = Intrinsic.of(className, this::declareConstructor);
        this.prototype = Intrinsic.of(className.concat(".prototype"), this::declarePrototype);
    }

    public Intrinsic constructor() {
        return constructor;
    }

    public Intrinsic prototype() {
        return prototype;
    }

    /** The first version of Node that has the class. */
    int since() {
        return switch (this) {
            case AGGREGATE_ERROR -> 15;
            case SUPPRESSED_ERROR -> 24;
            default -> 0;
        };
    }

    /** How many of the constructor's arguments come before the message. */
    public int messagePosition() {
        return switch (this) {
            case AGGREGATE_ERROR -> 1;
            case SUPPRESSED_ERROR -> 2;
            default -> 0;
        };
    }

    private void declareConstructor(Declaration d) {
        d.constructor(className, messagePosition() + 1, prototype, this::construct)
                .callable();
        if (this == ERROR) {
            d.method("captureStackTrace", 2, ErrorType::captureStackTrace);
            d.method("isError", 1, (vm, args) -> Bool.of(vm.slots(args.get(0), ErrorData.class) != null))
                    .since(24);
            d.value("stackTraceLimit", Num.of(10)).enumerable();
            if (!d.engine().isBrowser()) {
                d.method("prepareStackTrace", 2, ErrorStack::prepareByDefault).since(20);
            }
        } else {
            d.inherits(ERROR.constructor);
        }
    }

    private void declarePrototype(Declaration d) {
        d.instancesOf(constructor);
        d.value("name", Str.of(className));
        d.value("message", Str.EMPTY);
        if (this == ERROR) {
            d.method("toString", 0, ErrorType::errorToString);
        } else {
            d.inherits(ERROR.prototype);
        }
    }

    private Value construct(Vm vm, Args args) {
        Obj error = vm.newInstance(args, prototype, new ErrorData(vm.location()));
        int first = messagePosition();
        Value message = args.get(first);
        // The constructors of a subclass are left out of the trace.
        Obj subclass = args.newTarget();
        boolean running = subclass != null
                && vm.siteOf(subclass) != null
                && !vm.callStack(subclass, 1).isEmpty();
        ErrorStack.initialize(vm, error, message.isUndefined() ? null : vm.toStr(message), running ? subclass : null);
        if (this == SUPPRESSED_ERROR) {
            vm.define(error, "error", args.get(0), Property.METHOD);
            vm.define(error, "suppressed", args.get(1), Property.METHOD);
        } else if (vm.engine().since(16) && args.get(first + 1) instanceof Obj options && vm.has(options, "cause")) {
            vm.define(error, "cause", vm.get(options, "cause"), Property.METHOD);
        }
        if (this == AGGREGATE_ERROR) {
            vm.define(error, "errors", vm.newArray(vm.toList(args.get(0))), Property.METHOD);
        }
        return error;
    }

    private static Value captureStackTrace(Vm vm, Args args) {
        if (!(args.get(0) instanceof Obj target)) {
            throw vm.typeError("Invalid argument " + args.get(0));
        }
        ErrorStack.capture(vm, target, vm.isCallable(args.get(1)) ? (Obj) args.get(1) : null);
        return Value.UNDEFINED;
    }

    private static Value errorToString(Vm vm, Args args) {
        if (!(args.thisValue() instanceof Obj error)) {
            throw vm.typeError("Method Error.prototype.toString called on incompatible receiver " + args.thisValue());
        }
        return Str.of(textOf(vm, error));
    }

    /** What {@code Error.prototype.toString} gives. */
    static String textOf(Vm vm, Obj error) {
        return ErrorStack.join(textOr(vm, vm.get(error, Str.NAME), "Error"), textOr(vm, vm.get(error, "message"), ""));
    }

    private static String textOr(Vm vm, Value value, String otherwise) {
        return value.isUndefined() ? otherwise : vm.toText(value);
    }
}
