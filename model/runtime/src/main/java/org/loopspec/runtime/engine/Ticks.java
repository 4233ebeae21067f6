package org.loopspec.runtime.engine;

import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Calls that Node's own libraries put off with {@code process.nextTick}. */
public final class Ticks {
    private static final Native DEFER = Native.of("", 1, (vm, args) -> {
        queue(vm, args.captured(0), args.from(0));
        return Value.UNDEFINED;
    });

    private Ticks() {}

    public static void queue(Vm vm, Value function, Value... arguments) {
        Embedding host = Embedding.of(vm);
        host.nextTick(Task.calling(host.label("nextTick", function), function, arguments));
    }

    /** A function that passes its arguments to another, in a tick. */
    public static Obj deferring(Vm vm, Value function) {
        return vm.closure(DEFER, function);
    }
}
