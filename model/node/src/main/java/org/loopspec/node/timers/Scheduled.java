package org.loopspec.node.timers;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.primitive.SymbolBuiltins;
import org.loopspec.node.library.Library;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.engine.Task;

/** The slots of a {@code Timeout} or an {@code Immediate}. An immediate has a duration of 0. */
final class Scheduled implements Slots {
    final Value callback;
    final double duration;
    final boolean repeats;
    private final Value[] arguments;

    /** What the loop knows it by. */
    final Task task;

    boolean referenced = true;
    boolean cleared;

    /** Whether it has been called for the last time. Only Node's library asks, so it is kept only there. */
    boolean spent;

    /** Calls the callback of a timeout or an immediate, with that object as its receiver. */
    private record Fire(Obj owner) implements Action {
        @Override
        public void run(Vm vm) {
            Scheduled scheduled = of(vm, owner);
            if (!scheduled.repeats && Library.isOn(vm)) {
                vm.edit(owner, Scheduled.class).spent = true;
            }
            Stopwatch.noteFired(vm, owner, scheduled);
            vm.call(scheduled.callback, owner, scheduled.arguments.clone());
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(owner);
        }
    }

    private Scheduled(Value callback, Value[] arguments, double duration, boolean repeats, Task task) {
        this.callback = callback;
        this.arguments = arguments;
        this.duration = duration;
        this.repeats = repeats;
        this.task = task;
    }

    /** An object of this prototype that has such slots. */
    static Obj create(Vm vm, Intrinsic prototype, Value callback, Value[] arguments, double duration, boolean repeats) {
        String kind = duration == 0
                ? "immediate"
                : Long.toString((long) duration).concat(repeats ? " ms interval" : " ms timer");
        Obj owner = vm.newObject(prototype, null);
        Task task = Task.standingFor(owner, Embedding.of(vm).label(kind, callback), new Fire(owner))
                .inCurrentContext(vm);
        vm.setSlots(owner, new Scheduled(callback, arguments, duration, repeats, task));
        return owner;
    }

    static Scheduled of(Vm vm, Obj owner) {
        return vm.require(owner, Scheduled.class);
    }

    /** Declares what the two prototypes share. */
    static void declare(Declaration d, String name, BiConsumer<Vm, Obj> clear, Referencing referencing) {
        d.method("ref", 0, (vm, args) -> referencing.set(vm, receiver(vm, args, name), true));
        d.method(
                "unref",
                0,
                (vm, args) -> vm.hasSlots(args.thisValue(), Scheduled.class) || !(args.thisValue() instanceof Obj)
                        ? referencing.set(vm, receiver(vm, args, name), false)
                        : args.thisValue());
        d.method(SymbolBuiltins.dispose(d.engine()), 0, (vm, args) -> {
            clear.accept(vm, receiver(vm, args, name));
            return Value.UNDEFINED;
        });
        d.method(Symbol.registered("nodejs.util.inspect.custom"), 2, (vm, args) -> {
            throw vm.notModelled("printing the inner fields of this " + name);
        });
        // A real one is circular, so JSON.stringify throws.
        d.unmodelled("toJSON");
        field(d, name, "_destroyed", self -> Bool.of(self.cleared || self.spent));
        field(
                d,
                name,
                "_idleTimeout",
                self -> self.duration == 0 ? Value.UNDEFINED : Num.of(self.cleared ? -1 : self.duration));
        d.unmodelledSetters(
                "_idleStart",
                "_idleNext",
                "_idlePrev",
                "_onTimeout",
                "_onImmediate",
                "_repeat",
                "_timerArgs",
                "_called");
    }

    /** One of the real object's fields, which Node's library reads. */
    private static void field(Declaration d, String className, String name, Function<Scheduled, Value> value) {
        d.accessor(
                name,
                (vm, args) -> {
                    if (!Library.isOn(vm)) {
                        throw vm.notModelled(className + "." + name);
                    }
                    return value.apply(of(vm, receiver(vm, args, className)));
                },
                (vm, args) -> {
                    throw vm.notModelled("assigning to " + className + "." + name);
                });
    }

    /** Makes a timeout or an immediate keep the loop alive, or not, and gives it. */
    interface Referencing {
        Obj set(Vm vm, Obj owner, boolean referenced);
    }

    static Obj receiver(Vm vm, Args args, String name) {
        Plain.require(vm, vm.hasSlots(args.thisValue(), Scheduled.class), "a method of " + name);
        return (Obj) args.thisValue();
    }

    @Override
    public Scheduled copy() {
        Scheduled copy = new Scheduled(callback, arguments, duration, repeats, task);
        copy.referenced = referenced;
        copy.cleared = cleared;
        copy.spent = spent;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(callback);
        tracer.values(arguments);
        tracer.integer(Double.doubleToLongBits(duration));
        tracer.integer((repeats ? 4 : 0) + (referenced ? 2 : 0) + (cleared ? 1 : 0));
        tracer.flag(spent);
        tracer.item(task);
    }
}
