package org.loopspec.js;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** Operations on iterators (ECMA-262, 7.4). */
public interface Iteration extends Facet {
    /** The standard's GetIterator. */
    default IteratorRecord iterator(Value iterable) {
        Value method = iterable.isNullish() ? iterable : vm().get(iterable, Symbol.ITERATOR);
        if (!vm().isCallable(method)) {
            throw notIterable(iterable);
        }
        return iteratorFrom(iterable, method);
    }

    /** V8's error for a value that is not iterable, where no source text names it. */
    default Thrown notIterable(Value value) {
        String shown = value instanceof Obj || value instanceof Symbol || value.isUndefined()
                ? ""
                : " " + vm().describe(value);
        return vm().typeError(
                        vm().typeOf(value) + shown + " is not iterable (cannot read property Symbol(Symbol.iterator))");
    }

    /** The standard's GetIteratorFromMethod. */
    default IteratorRecord iteratorFrom(Value iterable, Value method) {
        if (!(vm().call(method, iterable) instanceof Obj iterator)) {
            throw vm().typeError("Result of the Symbol.iterator method is not an object");
        }
        return new IteratorRecord(iterator, vm().get(iterator, Str.NEXT));
    }

    /** The next value, or null when the iterator is done. */
    default @Nullable Value step(IteratorRecord record) {
        Obj result = requireIteratorResult(vm().call(record.next(), record.iterator()));
        return vm().toBoolean(vm().get(result, Str.DONE)) ? null : vm().get(result, Str.VALUE);
    }

    default Obj requireIteratorResult(Value result) {
        if (!(result instanceof Obj object)) {
            throw vm().typeError("Iterator result " + vm().settle(result) + " is not an object");
        }
        return object;
    }

    /** The standard's IteratorClose, on leaving early without an exception. */
    default void close(Obj iterator) {
        Obj method = vm().getMethod(iterator, Str.RETURN);
        if (method != null) {
            requireIteratorResult(vm().call(method, iterator));
        }
    }

    /** The standard's IteratorClose after an exception, which it gives back to be thrown again. */
    default Thrown closeAfter(Obj iterator, Thrown cause) {
        try {
            close(iterator);
            return cause;
        } catch (Thrown superseded) {
            return cause;
        }
    }

    /** Gives each value to an action, and closes the iterator if the action throws. */
    default void forEach(Value iterable, Consumer<Value> action) {
        forEach(iterator(iterable), action);
    }

    default void forEach(IteratorRecord record, Consumer<Value> action) {
        for (Value value = step(record); value != null; value = step(record)) {
            try {
                action.accept(value);
            } catch (Thrown thrown) {
                throw closeAfter(record.iterator(), thrown);
            }
        }
    }

    default List<Value> toList(Value iterable) {
        List<Value> values = new ArrayList<>();
        forEach(iterable, value -> {
            Limits.checkArrayLength(values.size());
            values.add(value);
        });
        return values;
    }

    /** Whether iterating over a value is the same as reading its elements in turn. */
    default boolean iteratesByIndex(Value value) {
        if (!(value instanceof Obj object) || !ObjectCell.isArray(vm(), object)) {
            return false;
        }
        return vm().original(Intrinsics.ARRAY_PROTOTYPE, Symbol.ITERATOR).equals(vm().peekData(object, Symbol.ITERATOR))
                && vm().isPristine(Intrinsics.ARRAY_ITERATOR_PROTOTYPE);
    }

    /** The standard's CreateIteratorResultObject. */
    default Obj iteratorResult(Value value, boolean done) {
        Obj result = vm().newObject();
        ObjectCell.add(vm(), result, Str.VALUE, value, Property.PLAIN);
        ObjectCell.add(vm(), result, Str.DONE, Bool.of(done), Property.PLAIN);
        return result;
    }
}
