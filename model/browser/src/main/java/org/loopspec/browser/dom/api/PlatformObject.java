package org.loopspec.browser.dom.api;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Web IDL's legacy platform object: some of its properties are computed, unless an ordinary one has their name. */
public interface PlatformObject extends Exotic {
    /** The value of a computed property, or null if there is none of that name. */
    @Nullable
    Value lookUp(Vm vm, Str name);

    /** The computed properties that can be listed. */
    List<String> names(Vm vm);

    /** Whether assigning to a name goes to {@link #assign}. */
    default boolean takes(Vm vm, String name) {
        return false;
    }

    default void assign(Vm vm, String name, Value value) {}

    /** Whether the computed properties that are no indices are enumerable. */
    default boolean listsNames() {
        return true;
    }

    /** The names 0, 1 and so on. */
    static List<String> indices(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }

    @Override
    default @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        Property own = Ordinary.getOwnProperty(vm, self, key);
        Obj prototype = vm.prototypeOf(self);
        boolean hidden = own != null || (key.arrayIndex() < 0 && prototype != null && vm.has(prototype, key));
        Value value = !hidden && key instanceof Str name ? lookUp(vm, name) : null;
        int named = listsNames() ? Property.PLAIN : Property.METHOD;
        return value == null
                ? own
                : Property.data(value, key.arrayIndex() < 0 ? named : Property.PLAIN & ~Property.WRITABLE);
    }

    @Override
    default boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        if (key instanceof Str name && receiver.equals(self) && takes(vm, name.text())) {
            assign(vm, name.text(), value);
            return true;
        }
        return (key.arrayIndex() < 0 || !receiver.equals(self)) && Ordinary.set(vm, self, key, value, receiver);
    }

    @Override
    default List<Key> ownKeys(Vm vm, Obj self) {
        List<Key> keys = new ArrayList<>();
        names(vm).forEach(name -> keys.add(Str.of(name)));
        keys.addAll(Ordinary.ownKeys(vm, self));
        return keys;
    }
}
