package org.loopspec.js.builtins.iterator;

import java.util.function.Supplier;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.IteratorRecord;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.primitive.SymbolBuiltins;

/** {@code Iterator} and the prototypes of all iterators (ECMA-262, 27.1). */
public final class IteratorBuiltins {
    public static final Intrinsic ITERATOR = Intrinsic.of("Iterator", IteratorBuiltins::constructor);

    private static final Intrinsic WRAPPER = Intrinsic.of("WrapForValidIterator.prototype", IteratorBuiltins::wrapper);

    /** The slots of what {@code Iterator.from} makes of a foreign iterator. */
    private record Wrapped(IteratorRecord source) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.item(source);
        }
    }

    private IteratorBuiltins() {}

    private static void constructor(Declaration d) {
        d.constructor("Iterator", 0, Intrinsics.ITERATOR_PROTOTYPE, (vm, args) -> {
            if (args.callee().equals(args.newTarget())) {
                throw vm.typeError("Abstract class Iterator not directly constructable");
            }
            return vm.newInstance(args, Intrinsics.ITERATOR_PROTOTYPE, null);
        });
        d.method("from", 1, IteratorBuiltins::from);
        if (d.engine().since(26)) {
            d.unmodelledMethod("concat", 0);
        }
    }

    public static void prototype(Declaration d) {
        if (d.engine().since(22)) {
            inheritedOnly(d, Str.CONSTRUCTOR, d.intrinsic(ITERATOR));
            IteratorConsumers.declare(d);
            IteratorHelper.declareMethods(d);
        }
        d.method(Symbol.ITERATOR, 0, (vm, args) -> args.thisValue());
        if (d.engine().since(22)) {
            inheritedOnly(d, Symbol.TO_STRING_TAG, Str.of("Iterator"));
        }
        d.method(SymbolBuiltins.dispose(d.engine()), 0, IteratorBuiltins::dispose)
                .since(24);
    }

    public static void asyncPrototype(Declaration d) {
        d.method(Symbol.ASYNC_ITERATOR, 0, (vm, args) -> args.thisValue());
        d.method(Symbol.ASYNC_DISPOSE, 0, IteratorBuiltins::disposeAsync).since(24);
    }

    /** A property with the standard's SetterThatIgnoresPrototypeProperties. */
    private static void inheritedOnly(Declaration d, Key key, Value value) {
        d.accessor(key, (vm, args) -> value, (vm, args) -> {
            Obj receiver = Checks.object(vm, args.thisValue(), "set Iterator.prototype." + key.functionName());
            if (receiver.equals(vm.intrinsic(Intrinsics.ITERATOR_PROTOTYPE))) {
                throw vm.typeError("Cannot assign to read only property '" + key + "' of object 'Iterator'");
            }
            if (vm.hasOwn(receiver, key)) {
                vm.set(receiver, key, args.get(0));
            } else {
                vm.define(receiver, key, args.get(0));
            }
            return Value.UNDEFINED;
        });
    }

    private static Value dispose(Vm vm, Args args) {
        Obj method = vm.getMethod(args.thisValue(), Str.RETURN);
        if (method != null) {
            vm.call(method, args.thisValue());
        }
        return Value.UNDEFINED;
    }

    /** The standard's GetIteratorDirect. */
    static IteratorRecord direct(Vm vm, Obj iterator) {
        return new IteratorRecord(iterator, vm.get(iterator, Str.NEXT));
    }

    /** The standard's GetIteratorFlattenable, of an object or a string. */
    static IteratorRecord flattenable(Vm vm, Value value, String method) {
        Obj open = vm.getMethod(value, Symbol.ITERATOR);
        return open == null ? direct(vm, Checks.object(vm, value, method)) : vm.iteratorFrom(value, open);
    }

    static Obj receiver(Vm vm, Args args) {
        return Checks.object(vm, args.thisValue(), Checks.methodName(vm, args, "Iterator"));
    }

    /** Checks a helper's argument. Newer engines close the iterator if that throws. */
    static Value validated(Vm vm, Obj iterator, Supplier<Value> check) {
        try {
            return check.get();
        } catch (Thrown thrown) {
            throw vm.engine().since(24) ? vm.closeAfter(iterator, thrown) : thrown;
        }
    }

    private static Value from(Vm vm, Args args) {
        Value value = args.get(0) instanceof Str text ? text : Checks.object(vm, args.get(0), "Iterator.from");
        IteratorRecord source = flattenable(vm, value, "Iterator.from");
        return vm.ordinaryHasInstance(vm.intrinsic(ITERATOR), source.iterator())
                ? source.iterator()
                : vm.newObject(WRAPPER, new Wrapped(source));
    }

    private static void wrapper(Declaration d) {
        d.inherits(Intrinsics.ITERATOR_PROTOTYPE);
        d.method("return", 0, (vm, args) -> {
            Obj iterator = unwrap(vm, args).iterator();
            Obj method = vm.getMethod(iterator, Str.RETURN);
            return method == null ? Iterators.result(vm, null) : vm.call(method, iterator);
        });
        d.method("next", 0, (vm, args) -> {
            IteratorRecord source = unwrap(vm, args);
            return vm.call(source.next(), source.iterator());
        });
    }

    private static IteratorRecord unwrap(Vm vm, Args args) {
        return Checks.receiver(vm, args, Wrapped.class, "%WrapForValidIteratorPrototype%")
                .source();
    }

    private static Value disposeAsync(Vm vm, Args args) {
        try {
            Obj close = vm.getMethod(args.thisValue(), Str.RETURN);
            return close == null
                    ? vm.promiseResolve(Value.UNDEFINED)
                    : vm.then(
                            vm.promiseResolve(vm.call(close, args.thisValue())),
                            vm.intrinsic(Intrinsics.FUNCTION_PROTOTYPE),
                            Value.UNDEFINED);
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
    }
}
