package org.loopspec.node.worker;

import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** The primitives on which {@code bindings/worker.js} builds the binding (src/node_worker.cc). */
public final class WorkerBinding {
    public static final Intrinsic BINDING = Intrinsic.of("binding worker", d -> {
        d.method("currentId", 0, (vm, args) -> Num.of(Threads.current(vm)));
        d.method("nextId", 0, (vm, args) -> Num.of(Threads.nextId(vm)));
        d.method("spawn", 4, WorkerBinding::spawn);
        d.method("terminate", 1, (vm, args) -> {
            Threads.publish(vm, "terminate", new Termination(vm.toInt32(args.get(0))));
            return Value.UNDEFINED;
        });
        d.method("hold", 1, (vm, args) -> {
            NodeHost.loop(vm).hold(vm.toInt32(args.get(0)));
            return Value.UNDEFINED;
        });
        d.method("runMain", 2, (vm, args) -> {
            host(vm).runMain(vm.toText(args.get(0)), args.get(1) instanceof Str text ? text.text() : null);
            return Value.UNDEFINED;
        });
    });

    /** How long a worker usually takes to start. */
    private static final int START_MICROS = 15_000;

    private record Start(Obj port, Value settings) implements Action {
        @Override
        public void run(Vm vm) {
            host(vm).prepareThread();
            vm.invoke(Library.require(vm, "loopspec/thread"), "start", port, settings);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(port);
            tracer.value(settings);
        }
    }

    private record Termination(int id) implements Action {
        @Override
        public void run(Vm vm) {
            Threads.terminate(vm, id);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(id);
        }
    }

    private WorkerBinding() {}

    private static Threads.Host host(Vm vm) {
        return (Threads.Host) vm.embedder();
    }

    /** The arguments: an id, the data of the parent's port for news and of the worker's first port, and settings. */
    private static Value spawn(Vm vm, Args args) {
        int id = vm.toInt32(args.get(0));
        Obj port = (Obj) args.get(2);
        Threads.add(vm, id, (Obj) args.get(1), port);
        Task start = new Task(Embedding.of(vm).label("worker's start", Value.UNDEFINED), new Start(port, args.get(3)));
        NodeHost.loop(vm).spawn(id, start, START_MICROS);
        return Value.UNDEFINED;
    }
}
