package org.loopspec.node.bindings;

import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.node.fs.Races;
import org.loopspec.node.library.Binding;
import org.loopspec.node.process.ProcessObject;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ProcessEnd;
import org.loopspec.node.system.StandardInput;
import org.loopspec.node.system.WakeUps;
import org.loopspec.runtime.engine.Embedding;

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
        d.method("wakeUp", 2, (vm, args) -> {
            WakeUps.post(vm, vm.toText(args.get(0)), args.get(1));
            return Value.UNDEFINED;
        });
        d.method("hold", 1, (vm, args) -> {
            NodeHost.loop(vm).hold(Binding.integer(vm, args, 0));
            return Value.UNDEFINED;
        });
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

    private ProcessBinding() {}
}
