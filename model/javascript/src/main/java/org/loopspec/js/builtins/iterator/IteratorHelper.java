package org.loopspec.js.builtins.iterator;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.IteratorRecord;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** The lazy methods of {@code Iterator.prototype}, and the slots of the iterators that they make (ECMA-262, 27.1.2). */
final class IteratorHelper implements Slots {
    private static final Intrinsic PROTOTYPE = Intrinsic.of("IteratorHelper.prototype", IteratorHelper::prototype);

    private enum Kind {
        MAP,
        FILTER,
        TAKE,
        DROP,
        FLAT_MAP
    }

    private enum State {
        SUSPENDED,
        RUNNING,
        DONE
    }

    private final Kind kind;
    private final IteratorRecord source;

    /** The callback, or the number of items to take or drop. */
    private final Value argument;

    private State state = State.SUSPENDED;
    private long count;
    private @Nullable IteratorRecord inner;

    private IteratorHelper(Kind kind, IteratorRecord source, Value argument) {
        this.kind = kind;
        this.source = source;
        this.argument = argument;
    }

    static void declareMethods(Declaration d) {
        d.method("map", 1, (vm, args) -> create(vm, args, Kind.MAP));
        d.method("filter", 1, (vm, args) -> create(vm, args, Kind.FILTER));
        d.method("take", 1, (vm, args) -> create(vm, args, Kind.TAKE));
        d.method("drop", 1, (vm, args) -> create(vm, args, Kind.DROP));
        d.method("flatMap", 1, (vm, args) -> create(vm, args, Kind.FLAT_MAP));
    }

    private static void prototype(Declaration d) {
        d.inherits(Intrinsics.ITERATOR_PROTOTYPE);
        d.method("next", 0, (vm, args) -> resume(vm, args, false));
        d.method("return", 0, (vm, args) -> resume(vm, args, true));
        d.tag("Iterator Helper");
    }

    private static Value create(Vm vm, Args args, Kind kind) {
        Obj iterator = IteratorBuiltins.receiver(vm, args);
        boolean counts = kind == Kind.TAKE || kind == Kind.DROP;
        Value argument = IteratorBuiltins.validated(
                vm, iterator, () -> counts ? limit(vm, args.get(0)) : Checks.callback(vm, args.get(0)));
        return vm.newObject(PROTOTYPE, new IteratorHelper(kind, IteratorBuiltins.direct(vm, iterator), argument));
    }

    private static Value limit(Vm vm, Value value) {
        double number = vm.toNumber(value);
        if (Double.isNaN(number) || number <= -1) {
            throw vm.rangeError(Checks.show(vm, value) + " must be positive");
        }
        return Num.of(vm.toIntegerOrInfinity(Num.of(number)));
    }

    /** Runs on a private copy of the slots, so that nothing is held across the program's code. */
    private static Value resume(Vm vm, Args args, boolean closing) {
        IteratorHelper helper = Checks.receiver(vm, args, IteratorHelper.class, "Iterator Helper")
                .copy();
        if (helper.state == State.RUNNING) {
            throw vm.typeError("Generator is already running");
        }
        Value item = null;
        if (helper.state == State.SUSPENDED) {
            Obj self = (Obj) args.thisValue();
            vm.edit(self, IteratorHelper.class).state = closing && helper.count == 0 ? State.DONE : State.RUNNING;
            try {
                if (closing) {
                    helper.close(vm);
                } else {
                    item = helper.produce(vm);
                }
            } finally {
                helper.state = item == null ? State.DONE : State.SUSPENDED;
                vm.setSlots(self, helper);
            }
        }
        return Iterators.result(vm, item);
    }

    private void close(Vm vm) {
        if (inner != null) {
            Obj iterator = inner.iterator();
            closingSource(vm, () -> vm.close(iterator));
        }
        vm.close(source.iterator());
    }

    private void closingSource(Vm vm, Runnable action) {
        try {
            action.run();
        } catch (Thrown thrown) {
            throw vm.closeAfter(source.iterator(), thrown);
        }
    }

    private @Nullable Value produce(Vm vm) {
        return switch (kind) {
            case MAP -> map(vm);
            case FILTER -> filter(vm);
            case TAKE -> take(vm);
            case DROP -> drop(vm);
            case FLAT_MAP -> flatMap(vm);
        };
    }

    private Value callBack(Vm vm, Value item) {
        return IteratorConsumers.callClosing(vm, source, argument, item, Num.of(count++));
    }

    private @Nullable Value map(Vm vm) {
        Value item = vm.step(source);
        return item == null ? null : callBack(vm, item);
    }

    private @Nullable Value filter(Vm vm) {
        Value item = vm.step(source);
        while (item != null && !vm.toBoolean(callBack(vm, item))) {
            item = vm.step(source);
        }
        return item;
    }

    private @Nullable Value take(Vm vm) {
        if (count++ < vm.toNumber(argument)) {
            return vm.step(source);
        }
        vm.close(source.iterator());
        return null;
    }

    private @Nullable Value drop(Vm vm) {
        for (; count < vm.toNumber(argument); count++) {
            if (vm.toBoolean(vm.get(vm.requireIteratorResult(vm.call(source.next(), source.iterator())), Str.DONE))) {
                return null;
            }
        }
        return vm.step(source);
    }

    private @Nullable Value flatMap(Vm vm) {
        while (true) {
            Value mapped = inner == null ? map(vm) : inner.iterator();
            if (mapped == null) {
                return null;
            }
            try {
                if (inner == null) {
                    String method = "Iterator.prototype.flatMap";
                    inner = IteratorBuiltins.flattenable(vm, Checks.object(vm, mapped, method), method);
                }
                Value item = vm.step(inner);
                if (item != null) {
                    return item;
                }
                inner = null;
            } catch (Thrown thrown) {
                throw vm.closeAfter(source.iterator(), thrown);
            }
        }
    }

    @Override
    public IteratorHelper copy() {
        IteratorHelper copy = new IteratorHelper(kind, source, argument);
        copy.state = state;
        copy.count = count;
        copy.inner = inner;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(kind);
        tracer.constant(state);
        tracer.item(source);
        tracer.value(argument);
        tracer.integer(count);
        tracer.item(inner);
    }
}
