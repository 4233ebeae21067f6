package org.loopspec.js;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** Operations on objects (ECMA-262, 7.3). Those named "try" answer false where the others throw a TypeError. */
public interface PropertyAccess extends Facet {
    private @Nullable Exotic exotic(Obj object) {
        return ObjectCell.exotic(vm(), object);
    }

    private @Nullable Exotic exotic(Obj object, Key key) {
        return key.isHidden() ? null : exotic(object);
    }

    default @Nullable Obj prototypeOf(Obj object) {
        Exotic exotic = exotic(object);
        return exotic == null ? Ordinary.getPrototypeOf(vm(), object) : exotic.getPrototypeOf(vm(), object);
    }

    default boolean trySetPrototype(Obj object, @Nullable Obj prototype) {
        Exotic exotic = exotic(object);
        return exotic == null
                ? Ordinary.setPrototypeOf(vm(), object, prototype)
                : exotic.setPrototypeOf(vm(), object, prototype);
    }

    default boolean isExtensible(Obj object) {
        Exotic exotic = exotic(object);
        return exotic == null ? Ordinary.isExtensible(vm(), object) : exotic.isExtensible(vm(), object);
    }

    default boolean tryPreventExtensions(Obj object) {
        Exotic exotic = exotic(object);
        return exotic == null ? Ordinary.preventExtensions(vm(), object) : exotic.preventExtensions(vm(), object);
    }

    default List<Key> ownKeys(Obj object) {
        Exotic exotic = exotic(object);
        return exotic == null ? Ordinary.ownKeys(vm(), object) : exotic.ownKeys(vm(), object);
    }

    /** The keys that {@code Object.keys} gives. */
    default List<Str> enumerableKeys(Obj object) {
        List<Str> names = new ArrayList<>();
        for (Key key : ownKeys(object)) {
            if (key instanceof Str name && isEnumerable(object, key)) {
                names.add(name);
            }
        }
        return names;
    }

    default boolean isEnumerable(Obj object, Key key) {
        Property own = peekOwnProperty(object, key);
        return own != null && own.enumerable();
    }

    default @Nullable Property getOwnProperty(Obj object, Key key) {
        Property own = peekOwnProperty(object, key);
        return own == null ? null : own.resolve(vm(), object);
    }

    /** An own property for its attributes. It may be unmodelled, so only {@link Property#read} gives its value. */
    default @Nullable Property peekOwnProperty(Obj object, Key key) {
        Exotic exotic = exotic(object, key);
        return exotic == null ? ObjectCell.property(vm(), object, key) : exotic.getOwnProperty(vm(), object, key);
    }

    default boolean hasOwn(Obj object, Key key) {
        return peekOwnProperty(object, key) != null;
    }

    default boolean has(Obj object, Key key) {
        Exotic exotic = exotic(object, key);
        return exotic == null ? Ordinary.has(vm(), object, key) : exotic.has(vm(), object, key);
    }

    default boolean has(Obj object, String name) {
        return has(object, Str.of(name));
    }

    default boolean has(Obj object, long index) {
        return ObjectCell.element(vm(), object, index) != null || has(object, Str.of(index));
    }

    /** A property of any value; a TypeError for undefined and null. */
    default Value get(Value base, Key key) {
        if (base instanceof Obj object) {
            return get(object, key, object);
        }
        if (base.isNullish()) {
            throw AccessErrors.readOfNothing(vm(), base, key);
        }
        Property own = base instanceof Str string ? Wrapper.stringProperty(string, key) : null;
        return own != null ? own.value() : get(vm().prototypeOfPrimitive(base), key, base);
    }

    default Value get(Value base, String name) {
        return get(base, Str.of(name));
    }

    default Value get(Value base, long index) {
        return base instanceof Obj object ? Lookup.get(vm(), object, index) : get(base, Str.of(index));
    }

    /** The standard's [[Get]]. A hidden key is not inherited. */
    default Value get(Obj object, Key key, Value receiver) {
        return Lookup.get(vm(), object, key, receiver);
    }

    /** The standard's [[Set]]. */
    default boolean trySet(Obj object, Key key, Value value, Value receiver) {
        Exotic exotic = exotic(object, key);
        return exotic == null
                ? Ordinary.set(vm(), object, key, value, receiver)
                : exotic.set(vm(), object, key, value, receiver);
    }

    /** Assigns as strict code does. */
    default void set(Value base, Key key, Value value) {
        if (base.isNullish()) {
            throw AccessErrors.writeOfNothing(vm(), base, key);
        }
        if (base instanceof Obj object && !key.isHidden() && Lookup.trySetPlainly(vm(), object, key, value, null)) {
            return;
        }
        if (!trySet(vm().toObject(base), key, value, base)) {
            throw AccessErrors.failedWrite(vm(), base, key);
        }
    }

    default void set(Value base, String name, Value value) {
        set(base, Str.of(name), value);
    }

    default void set(Value base, long index, Value value) {
        if (!(base instanceof Obj object && Lookup.trySet(vm(), object, index, value))) {
            set(base, Str.of(index), value);
        }
    }

    /** Assigns to an index if nothing is unusual about doing so; otherwise does nothing. */
    default boolean trySetElement(Obj object, long index, Value value) {
        return Lookup.trySetElement(vm(), object, index, value);
    }

    /** The standard's [[DefineOwnProperty]]. */
    default boolean tryDefine(Obj object, Key key, Descriptor descriptor) {
        Exotic exotic = exotic(object, key);
        return exotic == null
                ? Ordinary.defineOwnProperty(vm(), object, key, descriptor)
                : exotic.defineOwnProperty(vm(), object, key, descriptor);
    }

    /** The standard's CreateDataProperty. */
    default boolean tryCreate(Obj object, Key key, Value value) {
        return tryDefine(object, key, Property.data(value, Property.PLAIN));
    }

    private boolean tryDefine(Obj object, Key key, Property property) {
        if (exotic(object) == null
                && ObjectCell.content(vm(), object, key) == null
                && Ordinary.admits(vm(), object, key)) {
            ObjectCell.put(vm(), object, key, property);
            return true;
        }
        return tryDefine(object, key, Descriptor.of(property));
    }

    /** The standard's DefinePropertyOrThrow. */
    default void define(Obj object, Key key, Descriptor descriptor) {
        if (!tryDefine(object, key, descriptor)) {
            throw AccessErrors.failedDefinition(vm(), object, key);
        }
    }

    default void define(Obj object, Key key, Property property) {
        if (!tryDefine(object, key, property)) {
            throw AccessErrors.failedDefinition(vm(), object, key);
        }
    }

    /** The standard's CreateDataPropertyOrThrow. */
    default void define(Obj object, Key key, Value value) {
        if (!Lookup.tryAddPlainly(vm(), object, key, value, Property.PLAIN)) {
            define(object, key, Property.data(value, Property.PLAIN));
        }
    }

    default void define(Obj object, String name, Value value) {
        define(object, Str.of(name), value);
    }

    default void define(Obj object, long index, Value value) {
        if (!trySetElement(object, index, value)) {
            define(object, Str.of(index), value);
        }
    }

    default void define(Obj object, String name, Value value, int attributes) {
        define(object, Str.of(name), Property.data(value, attributes));
    }

    default boolean tryDelete(Obj object, Key key) {
        Exotic exotic = exotic(object, key);
        return exotic == null ? Ordinary.delete(vm(), object, key) : exotic.delete(vm(), object, key);
    }

    default void delete(Obj object, Key key) {
        if (!tryDelete(object, key)) {
            throw AccessErrors.failedDeletion(vm(), object, key);
        }
    }

    default void delete(Obj object, String name) {
        delete(object, Str.of(name));
    }

    default void delete(Obj object, long index) {
        delete(object, Str.of(index));
    }

    /** The standard's LengthOfArrayLike. */
    default long lengthOf(Obj object) {
        return ObjectCell.isArray(vm(), object)
                ? ObjectCell.length(vm(), object)
                : vm().toLength(get(object, Str.LENGTH));
    }

    /** The standard's CreateListFromArrayLike. */
    default Value[] elementsOf(Value arrayLike) {
        if (!(arrayLike instanceof Obj object)) {
            throw vm().typeError("CreateListFromArrayLike called on non-object");
        }
        long length = lengthOf(object);
        Limits.checkArrayLength(length);
        vm().spend(length);
        Value[] elements = new Value[(int) length];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = get(object, i);
        }
        return elements;
    }

    /** The standard's CopyDataProperties. */
    default void copyProperties(Obj target, Value source, Collection<? extends Value> excluded) {
        if (source.isNullish()) {
            return;
        }
        Obj from = vm().toObject(source);
        for (Key key : ownKeys(from)) {
            if ((excluded.isEmpty() || !excluded.contains(key)) && isEnumerable(from, key)) {
                define(target, key, get(from, key));
            }
        }
    }
}
