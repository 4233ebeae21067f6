package org.loopspec.node.lib.events;

import java.util.List;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Ticks;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Inspect;

/** {@code emit}: a synchronous call of the listeners that there were when it began. */
final class Emission {
    /** It captures the emitter, the event's name and its arguments. */
    private static final Native REPORT_REJECTION = Native.of("", 1, (vm, args) -> {
        Value emitter = args.captured(0);
        if (vm.isCallable(vm.get(emitter, EventEmitter.REJECTION))) {
            vm.invoke(
                    emitter,
                    EventEmitter.REJECTION,
                    prepend(args.get(0), prepend(args.captured(1), vm.elementsOf(args.captured(2)))));
            return Value.UNDEFINED;
        }
        vm.set(emitter, EventEmitter.CAPTURE, Value.FALSE);
        try {
            return vm.invoke(emitter, "emit", EventEmitter.ERROR, args.get(0));
        } finally {
            vm.set(emitter, EventEmitter.CAPTURE, Value.TRUE);
        }
    });

    private Emission() {}

    static boolean emit(Vm vm, Value emitter, Value name, Value[] arguments) {
        if (name.equals(EventEmitter.ERROR)) {
            boolean unheard = !ListenerTable.has(vm, emitter, name);
            if (ListenerTable.has(vm, emitter, EventEmitter.ERROR_MONITOR)) {
                vm.invoke(emitter, "emit", prepend(EventEmitter.ERROR_MONITOR, arguments));
            }
            if (unheard) {
                throw unhandled(vm, arguments.length == 0 ? Value.UNDEFINED : arguments[0]);
            }
        }
        List<Value> listeners = ListenerTable.raw(vm, emitter, name);
        for (Value listener : listeners) {
            Value result = vm.call(listener, emitter, arguments);
            if (result instanceof Obj && vm.toBoolean(vm.get(emitter, EventEmitter.CAPTURE))) {
                try {
                    Value then = vm.get(result, Str.THEN);
                    if (vm.isCallable(then)) {
                        Obj report = vm.closure(REPORT_REJECTION, emitter, name, vm.newArray(arguments.clone()));
                        vm.call(then, result, Value.UNDEFINED, Ticks.deferring(vm, report));
                    }
                } catch (Thrown thrown) {
                    vm.invoke(emitter, "emit", EventEmitter.ERROR, thrown.value());
                }
            }
        }
        return !listeners.isEmpty();
    }

    static Value[] prepend(Value first, Value[] rest) {
        Value[] all = new Value[rest.length + 1];
        all[0] = first;
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }

    private static Thrown unhandled(Vm vm, Value reason) {
        if (vm.inherits(reason, vm.intrinsic(ErrorType.ERROR.prototype()))) {
            return vm.thrown(reason);
        }
        String shown;
        try {
            shown = Inspect.of(vm, reason);
        } catch (Thrown thrown) {
            shown = vm.toText(reason);
        }
        Obj error = NodeErrors.create(vm, ErrorType.ERROR, "ERR_UNHANDLED_ERROR", "Unhandled error. (" + shown + ")");
        vm.define(error, "context", reason);
        return vm.thrown(error);
    }
}
