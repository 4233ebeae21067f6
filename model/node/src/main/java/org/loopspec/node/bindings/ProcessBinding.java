package org.loopspec.node.bindings;

import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.fs.Races;
import org.loopspec.node.library.Binding;
import org.loopspec.node.process.ProcessObject;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ProcessEnd;
import org.loopspec.node.system.StandardInput;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Invocation;
import org.loopspec.runtime.engine.Task;

/** What the process asks of the operating system (src/node_process_methods.cc). */
final class ProcessBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding process_methods", d -> {
        d.method("reallyExit", 1, (vm, args) -> {
            throw new ProcessEnd(Ending.exited(vm.toInt32(args.get(0)) & 0xFF));
        });
        d.method("isOwnId", 1, (vm, args) -> {
                    Value own = vm.original(ProcessObject.OBJECT, Str.of("pid"));
                    return Bool.of(
                            args.get(0).equals(own) || vm.settle(args.get(0)).equals(vm.settle(own)));
                })
                .passingFrom(0);
        d.method("raise", 2, ProcessBinding::raise);
        d.method("print", 2, (vm, args) -> {
            Event.Output output = Binding.integer(vm, args, 0) == 1 ? Event.Output.STDOUT : Event.Output.STDERR;
            Races.beforePrinting(vm, Binding.integer(vm, args, 0));
            Embedding.of(vm).print(output, vm.toText(args.get(1)));
            return Value.UNDEFINED;
        });
        d.method("awaitInput", 1, (vm, args) -> {
            StandardInput.await(vm, args.get(0));
            return Value.UNDEFINED;
        });
    });

    /** The pipe into which libuv's handler writes each signal. It keeps no loop alive. */
    private static final Intrinsic SIGNAL_PIPE = Intrinsic.of("process.signals", d -> {});

    private ProcessBinding() {}

    /**
     * The process has sent itself a signal that it listens for. The kernel runs libuv's handler before {@code kill}
     * returns, so the next poll phase is sure to see it, as it sees a message to a port.
     */
    private static Value raise(Vm vm, Args args) {
        Obj pipe = vm.intrinsic(SIGNAL_PIPE);
        Task key = Task.standingFor(pipe, new Label("signals", "", Place.HOST), new Invocation(pipe, pipe));
        if (vm.isPristine(SIGNAL_PIPE)) {
            vm.tryPreventExtensions(pipe);
            NodeHost.loop(vm).openPort(key);
            NodeHost.loop(vm).startPort(key, true);
        }
        Label label = Embedding.of(vm).label(vm.toText(args.get(0)), Value.UNDEFINED);
        NodeHost.loop(vm).post(key, Task.calling(label, args.get(1)), false);
        return Value.UNDEFINED;
    }
}
