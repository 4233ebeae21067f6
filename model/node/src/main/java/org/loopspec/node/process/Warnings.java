package org.loopspec.node.process;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.NodeErrors;

/** {@code process.emitWarning} (lib/internal/process/warning.js). The process id in the text is always 1. */
public final class Warnings {
    private static final Intrinsic GIVEN = Intrinsic.of("process.warnings", d -> d.inherits(null));
    private static final Native DELIVER = Native.of("", 1, Warnings::deliver);

    private Warnings() {}

    public static void emit(Vm vm, String type, String message) {
        emit(vm, create(vm, type, message));
    }

    /** Emits a warning unless one of its type has been emitted this way. */
    public static void emitOnce(Vm vm, String type, String message) {
        if (!vm.has(vm.intrinsic(GIVEN), type)) {
            vm.define(vm.intrinsic(GIVEN), type, Value.TRUE);
            emit(vm, type, message);
        }
    }

    public static void emit(Vm vm, Obj warning) {
        if (vm.get(warning, "name").equals(Str.of("DeprecationWarning"))) {
            if (vm.toBoolean(vm.get(vm.intrinsic(ProcessObject.OBJECT), "noDeprecation"))) {
                return;
            }
            if (vm.toBoolean(vm.get(vm.intrinsic(ProcessObject.OBJECT), "throwDeprecation"))) {
                Embedding.of(vm).reportException(warning);
                return;
            }
        }
        Embedding host = Embedding.of(vm);
        host.nextTick(Task.calling(host.label("warning", Value.UNDEFINED), vm.closure(DELIVER), warning));
    }

    static Value emitWarning(Vm vm, Args args) {
        boolean hasOptions = Plain.OPTIONS.includes(vm, args.get(1));
        Value type = hasOptions ? vm.get(args.get(1), "type") : args.get(1);
        Value code = hasOptions ? vm.get(args.get(1), "code") : args.get(2);
        for (Value given : List.of(type, code)) {
            Plain.require(
                    vm, given.isUndefined() || given instanceof Str || vm.isCallable(given), "process.emitWarning");
        }
        if (vm.inherits(args.get(0), vm.intrinsic(ErrorType.ERROR.prototype()))) {
            emit(vm, (Obj) args.get(0));
            return Value.UNDEFINED;
        }
        if (!(args.get(0) instanceof Str message)) {
            throw NodeErrors.invalidArgType(vm, "warning", "of type string or an instance of Error", args.get(0));
        }
        Obj warning =
                create(vm, type instanceof Str name && name.length() > 0 ? name.text() : "Warning", message.text());
        if (code instanceof Str) {
            vm.define(warning, "code", code);
        }
        if (hasOptions && vm.get(args.get(1), "detail") instanceof Str detail) {
            vm.define(warning, "detail", detail);
        }
        emit(vm, warning);
        return Value.UNDEFINED;
    }

    private static Obj create(Vm vm, String type, String message) {
        Obj warning = vm.newError(ErrorType.ERROR, message);
        vm.define(warning, "name", Str.of(type));
        return warning;
    }

    private static Value deliver(Vm vm, Args args) {
        EventEmitter.emit(vm, vm.intrinsic(ProcessObject.OBJECT), "warning", args.get(0));
        return Value.UNDEFINED;
    }

    /** Node's own listener, which a program can remove. */
    static Value print(Vm vm, Value warning) {
        if (vm.inherits(warning, vm.intrinsic(ErrorType.ERROR.prototype()))) {
            String code = vm.get(warning, "code") instanceof Str given ? "[" + given.text() + "] " : "";
            Embedding.of(vm).print(Event.Output.STDERR, "(node:1) " + code + vm.toText(warning) + "\n");
        }
        return Value.UNDEFINED;
    }
}
