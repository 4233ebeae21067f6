package org.loopspec.node.bindings;

import org.loopspec.js.Callable;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Site;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.NotModelled;

/** The slots of a function or class of a binding that is not modelled. It stops the run when it is used. */
record Refusing(String path) implements Callable {
    static Obj function(Vm vm, String path, Value name, Value length) {
        Obj function = vm.newObject(Intrinsics.FUNCTION_PROTOTYPE, new Refusing(path));
        Obj prototype = vm.newObject();
        vm.define(prototype, "constructor", function, Property.METHOD);
        vm.define(function, "length", length, Property.CONFIGURABLE);
        vm.define(function, "name", name, Property.CONFIGURABLE);
        vm.define(function, "prototype", prototype, Property.WRITABLE);
        return function;
    }

    @Override
    public Value call(Vm vm, Obj function, Value thisValue, Value[] arguments) {
        throw refusal(vm);
    }

    @Override
    public boolean isConstructor() {
        return true;
    }

    @Override
    public Obj construct(Vm vm, Obj function, Value[] arguments, Obj newTarget) {
        throw refusal(vm);
    }

    /** It names the function of Node's library that the program called, since that is what a user knows. */
    private NotModelled refusal(Vm vm) {
        Site entered = null;
        for (Site frame : vm.callStack()) {
            if (!frame.isHost() || frame.file().endsWith("loopspec/bootstrap")) {
                break;
            }
            entered = frame;
        }
        String binding = path.matches("(process|console|[mM]odule)\\..*") ? path : "Node's binding ".concat(path);
        return vm.notModelled(
                entered == null || entered.function().isEmpty()
                        ? binding
                        : entered.function() + " of " + entered.file() + ", which needs " + binding + ",");
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(path);
    }
}
