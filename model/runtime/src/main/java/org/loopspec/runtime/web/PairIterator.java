package org.loopspec.runtime.web;

import java.util.List;
import java.util.Locale;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Member;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.iterator.View;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.CustomInspection;

/** The slots of an iterator over {@link Pairs}, which sees changes made meanwhile. */
public record PairIterator(Obj source, View view, int position) implements Slots {
    /** Declares {@code entries}, {@code keys}, {@code values} and {@code forEach} for an interface. */
    public static void declare(Declaration d, String interfaceName) {
        Intrinsic prototype = Intrinsic.of(interfaceName + " Iterator", iterator -> {
            iterator.inherits(Intrinsics.ITERATOR_PROTOTYPE);
            iterator.tag(interfaceName + " Iterator");
            iterator.method("next", 0, PairIterator::next);
            CustomInspection.declare(iterator, (vm, args) -> {
                throw vm.notModelled("printing an iterator of " + interfaceName);
            });
        });
        for (View view : View.values()) {
            Member method = d.method(view.name().toLowerCase(Locale.ROOT), 0, (vm, args) -> {
                Receiver.slots(vm, args, Pairs.class, interfaceName);
                return vm.newObject(prototype, new PairIterator((Obj) args.thisValue(), view, 0));
            });
            if (view == View.ENTRIES) {
                method.alias(Symbol.ITERATOR);
            }
        }
        d.method("forEach", 1, (vm, args) -> {
            Receiver.slots(vm, args, Pairs.class, interfaceName);
            Obj callback = Validate.function(vm, args.get(0), "callback");
            for (int i = 0; ; i++) {
                List<Pairs.Pair> pairs =
                        Receiver.slots(vm, args, Pairs.class, interfaceName).pairs(vm);
                if (i >= pairs.size()) {
                    return Value.UNDEFINED;
                }
                vm.call(
                        callback,
                        args.get(1),
                        Str.of(pairs.get(i).value()),
                        Str.of(pairs.get(i).name()),
                        args.thisValue());
            }
        });
    }

    private static Value next(Vm vm, Args args) {
        if (!vm.engine().isBrowser() && !vm.hasSlots(args.thisValue(), PairIterator.class)) {
            throw vm.notModelled("calling an iterator's next on something else");
        }
        PairIterator state = vm.require(args.thisValue(), PairIterator.class, "next");
        List<Pairs.Pair> pairs = vm.require(state.source, Pairs.class).pairs(vm);
        if (state.position >= pairs.size()) {
            return vm.iteratorResult(Value.UNDEFINED, true);
        }
        vm.setSlots((Obj) args.thisValue(), new PairIterator(state.source, state.view, state.position + 1));
        Pairs.Pair pair = pairs.get(state.position);
        return vm.iteratorResult(state.view.of(vm, Str.of(pair.name()), Str.of(pair.value())), false);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(source);
        tracer.constant(view);
        tracer.integer(position);
    }
}
