package org.loopspec.js.builtins.disposal;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.interpret.Resources;
import org.loopspec.js.promise.Reaction;

/** The two classes that collect resources and dispose of them together. */
@SuppressWarnings("ImmutableEnumChecker") // An intrinsic is a constant key.
public enum DisposableStacks {
    SYNC("DisposableStack"),
    ASYNC("AsyncDisposableStack");

    private static final Native ADOPTED =
            Native.of("", 0, (vm, args) -> vm.call(args.captured(0), Value.UNDEFINED, args.captured(1)));

    /** The resources are null once the stack is disposed. */
    private record Stack(DisposableStacks kind, @Nullable Obj resources) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.constant(kind);
            tracer.value(resources);
        }
    }

    /** Goes on disposing after each {@code await}, and settles the promise at the end. */
    private record Disposing(Obj resources, Obj promise) implements Reaction {
        @Override
        public void react(Vm vm, boolean fulfilled, Value result) {
            if (!fulfilled) {
                Resources.fail(vm, resources, result);
            }
            try {
                Value pending = Resources.disposeUntilAwait(vm, resources);
                if (pending == null) {
                    vm.resolvePromise(promise, Value.UNDEFINED);
                } else {
                    vm.await(pending, this);
                }
            } catch (Thrown thrown) {
                vm.rejectPromise(promise, thrown.value());
            }
        }

        @Override
        public Job.Description describe(Vm vm, boolean fulfilled) {
            return new Job.Description(Job.Kind.AWAIT, null);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(resources);
            tracer.value(promise);
        }
    }

    private final String className;
    private final Intrinsic constructor;
    private final Intrinsic prototype;

    DisposableStacks(String className) {
        this.className = className;
        this.prototype = Intrinsic.of(className + ".prototype", this::declarePrototype);
        this.constructor = Intrinsic.of(
                className,
                d -> d.constructor(
                        className,
                        0,
                        prototype,
                        (vm, args) -> vm.newInstance(args, prototype, new Stack(this, Resources.create(vm)))));
    }

    public Intrinsic constructor() {
        return constructor;
    }

    private void declarePrototype(Declaration d) {
        d.instancesOf(constructor);
        d.method("use", 1, (vm, args) -> {
            Resources.use(vm, open(vm, args), args.get(0), this == ASYNC);
            return args.get(0);
        });
        if (this == SYNC) {
            d.method("dispose", 0, this::dispose).alias(Symbol.DISPOSE);
        } else {
            d.method("disposeAsync", 0, this::disposeAsync).alias(Symbol.ASYNC_DISPOSE);
        }
        d.method("adopt", 2, (vm, args) -> {
            Resources.add(
                    vm,
                    open(vm, args),
                    Value.UNDEFINED,
                    vm.closure(ADOPTED, vm.requireCallable(args.get(1)), args.get(0)),
                    this == ASYNC);
            return args.get(0);
        });
        d.method("defer", 1, (vm, args) -> {
            Resources.add(vm, open(vm, args), Value.UNDEFINED, vm.requireCallable(args.get(0)), this == ASYNC);
            return Value.UNDEFINED;
        });
        d.method("move", 0, (vm, args) -> {
            open(vm, args);
            return vm.newObject(prototype, new Stack(this, take(vm, args)));
        });
        d.getter("disposed", (vm, args) -> Bool.of(resources(vm, args) == null));
        d.tag(className);
    }

    private @Nullable Obj resources(Vm vm, Args args) {
        Stack stack = Checks.receiver(vm, args, Stack.class, className);
        if (stack.kind != this) {
            throw Checks.incompatible(vm, args, className);
        }
        return stack.resources;
    }

    private Obj open(Vm vm, Args args) {
        Obj resources = resources(vm, args);
        if (resources == null) {
            throw vm.referenceError("Cannot call " + Checks.methodName(vm, args, className)
                    + " on an already-disposed DisposableStack");
        }
        return resources;
    }

    /** Leaves the stack disposed, and gives what it held. */
    private Obj take(Vm vm, Args args) {
        Obj resources = resources(vm, args);
        vm.setSlots((Obj) args.thisValue(), new Stack(this, null));
        return resources == null ? Resources.create(vm) : resources;
    }

    private Value dispose(Vm vm, Args args) {
        Resources.disposeUntilAwait(vm, take(vm, args));
        return Value.UNDEFINED;
    }

    private Value disposeAsync(Vm vm, Args args) {
        Obj promise = vm.newPromise();
        try {
            new Disposing(take(vm, args), promise).react(vm, true, Value.UNDEFINED);
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
        }
        return promise;
    }
}
