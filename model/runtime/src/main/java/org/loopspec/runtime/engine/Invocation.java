package org.loopspec.runtime.engine;

import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A call of a function, put off until later. */
public final class Invocation implements Action {
    private final Value function;
    private final Value receiver;
    private final Value[] arguments;

    /** Takes over the array of arguments. */
    public Invocation(Value function, Value receiver, Value... arguments) {
        this.function = function;
        this.receiver = receiver;
        this.arguments = arguments;
    }

    @Override
    public void run(Vm vm) {
        vm.call(function, receiver, arguments.clone());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(function);
        tracer.value(receiver);
        tracer.values(arguments);
    }
}
