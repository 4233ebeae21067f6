package org.loopspec.js;

import java.util.Arrays;
import java.util.stream.Stream;

/** The slots of a function written in Java: its code and the values it has captured. */
final class NativeFunction implements Callable {
    final Native code;
    final Value[] captured;

    NativeFunction(Native code, Value[] captured) {
        this.code = code;
        this.captured = captured;
    }

    @Override
    public Value call(Vm vm, Obj function, Value thisValue, Value[] arguments) {
        if (code.use == Native.Use.CONSTRUCT) {
            throw vm.typeError("Constructor " + code.name + " requires 'new'");
        }
        return run(vm, new Args(function, thisValue, settled(vm, arguments), null, captured));
    }

    @Override
    public Stream<Value> captures() {
        return Arrays.stream(captured);
    }

    @Override
    public boolean isConstructor() {
        return code.use != Native.Use.CALL;
    }

    @Override
    public Obj construct(Vm vm, Obj function, Value[] arguments, Obj newTarget) {
        return (Obj) run(vm, new Args(function, Value.UNDEFINED, settled(vm, arguments), newTarget, captured));
    }

    boolean takesMessageAt(int position) {
        return code.messagePosition == position;
    }

    private Value run(Vm vm, Args args) {
        vm.nativeCalls++;
        vm.descend();
        try {
            return code.body.call(vm, args);
        } finally {
            vm.ascend();
        }
    }

    private Value[] settled(Vm vm, Value[] arguments) {
        Value[] result = arguments;
        for (int i = 0; i < arguments.length && i < code.firstPassed; i++) {
            if (arguments[i] instanceof Symbolic symbolic && !(symbolic instanceof OpenText)) {
                result = result.clone();
                result[i] = symbolic.settle(vm);
            }
        }
        return result;
    }

    @Override
    public String sourceText() {
        return "function " + code.name + "() { [native code] }";
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(code.identity);
        tracer.values(captured);
    }
}
