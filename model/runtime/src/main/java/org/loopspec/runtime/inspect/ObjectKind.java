package org.loopspec.runtime.inspect;

import java.util.Map;
import org.loopspec.js.Callable;
import org.loopspec.js.ErrorData;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.DataViewSlots;
import org.loopspec.js.builtins.binary.TypedArraySlots;
import org.loopspec.js.builtins.collection.Table;
import org.loopspec.js.builtins.collection.TableIterator;
import org.loopspec.js.builtins.date.DateSlots;
import org.loopspec.js.builtins.object.ProxySlots;
import org.loopspec.js.builtins.regexp.RegExpSlots;
import org.loopspec.js.interpret.ArgumentsObject;
import org.loopspec.js.interpret.AsyncGenerator;
import org.loopspec.js.interpret.Generator;
import org.loopspec.js.modules.Namespace;
import org.loopspec.js.promise.Promise;

/** What an object is by its internal slots, whatever its prototype says. */
public enum ObjectKind {
    ORDINARY,
    ARRAY,
    ARGUMENTS,
    FUNCTION,
    GENERATOR,
    ERROR,
    BOXED,
    PROMISE,
    PROXY,
    NAMESPACE,
    DATE,
    REGEXP,
    MAP,
    SET,
    MAP_ITERATOR,
    SET_ITERATOR,
    WEAK_MAP,
    WEAK_SET,
    ARRAY_BUFFER,
    TYPED_ARRAY,
    DATA_VIEW;

    public static ObjectKind of(Vm vm, Obj object) {
        Slots slots = vm.slots(object, Slots.class);
        if (slots == null) {
            return vm.isArray(object) ? ARRAY : ORDINARY;
        }
        if (slots instanceof Table table) {
            return valueOf(table.kind().name());
        }
        if (slots instanceof TableIterator iterator) {
            return iterator.kind() == Table.Kind.MAP ? MAP_ITERATOR : SET_ITERATOR;
        }
        if (slots instanceof Callable) {
            return slots instanceof ProxySlots ? PROXY : FUNCTION;
        }
        return BySlots.KINDS.getOrDefault(slots.getClass(), ORDINARY);
    }

    public boolean includes(Vm vm, Value value) {
        return value instanceof Obj object && of(vm, object) == this;
    }

    /** It is apart so that printing plain data loads none of these classes. */
    private static final class BySlots {
        static final Map<Class<?>, ObjectKind> KINDS = Map.ofEntries(
                Map.entry(ErrorData.class, ERROR),
                Map.entry(Wrapper.class, BOXED),
                Map.entry(Promise.class, PROMISE),
                Map.entry(ArgumentsObject.class, ARGUMENTS),
                Map.entry(Generator.class, GENERATOR),
                Map.entry(AsyncGenerator.class, GENERATOR),
                Map.entry(Namespace.class, NAMESPACE),
                Map.entry(DateSlots.class, DATE),
                Map.entry(RegExpSlots.class, REGEXP),
                Map.entry(ArrayBufferSlots.class, ARRAY_BUFFER),
                Map.entry(TypedArraySlots.class, TYPED_ARRAY),
                Map.entry(DataViewSlots.class, DATA_VIEW));
    }
}
