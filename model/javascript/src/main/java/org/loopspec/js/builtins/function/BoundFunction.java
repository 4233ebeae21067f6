package org.loopspec.js.builtins.function;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Callable;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a function that {@code bind} made. */
public record BoundFunction(Obj target, Value thisValue, List<Value> leading, boolean isConstructor)
        implements Callable {
    @Override
    public Value call(Vm vm, Obj function, Value ignored, Value[] arguments) {
        return vm.call(target, thisValue, all(arguments));
    }

    @Override
    public Obj construct(Vm vm, Obj function, Value[] arguments, Obj newTarget) {
        return vm.constructAs(target, newTarget.equals(function) ? target : newTarget, all(arguments));
    }

    @Override
    public Obj boundTarget() {
        return target;
    }

    private Value[] all(Value[] arguments) {
        if (leading.isEmpty()) {
            return arguments;
        }
        Value[] all = leading.toArray(new Value[leading.size() + arguments.length]);
        System.arraycopy(arguments, 0, all, leading.size(), arguments.length);
        return all;
    }

    @Override
    public @Nullable Site definition(Vm vm) {
        return vm.siteOf(target);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(target);
        tracer.value(thisValue);
        tracer.values(leading);
        tracer.flag(isConstructor);
    }
}
