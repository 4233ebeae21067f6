package org.loopspec.node.modules;

import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;

/** The {@code loopspec} module, for fakes. The npm package has the version for real Node, which picks at random. */
final class LoopspecModule {
    static final String NAME = "loopspec";
    static final Intrinsic MODULE = Intrinsic.of(NAME, d -> {
        d.enumerable();
        d.method("anyTime", 0, LoopspecModule::anyTime);
        d.method("oneOf", 0, LoopspecModule::oneOf);
    });

    /** In the usual run all take this long, and so settle in the order of their calls. */
    private static final int USUAL_MICROS = 100;

    private record Arrival(Obj promise, Value value) implements Action {
        @Override
        public void run(Vm vm) {
            vm.resolvePromise(promise, value);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(promise);
            tracer.value(value);
        }
    }

    private LoopspecModule() {}

    private static Value anyTime(Vm vm, Args args) {
        Obj promise = vm.newPromise();
        Async.onArrival(vm, "anyTime()", USUAL_MICROS, new Arrival(promise, args.get(0)));
        return promise;
    }

    private static Value oneOf(Vm vm, Args args) {
        if (args.count() == 0) {
            throw vm.typeError("oneOf() needs at least one value");
        }
        Embedding host = Embedding.of(vm);
        return args.get(host.decide(
                new BindingChoice.OneOf(args.list().stream().map(vm::describe).toList(), host.place())));
    }
}
