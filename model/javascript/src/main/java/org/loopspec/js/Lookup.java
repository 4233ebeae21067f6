package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The commonest ways into an object. They are static so that even the JVM's first compiler makes them quick. */
public final class Lookup {
    private Lookup() {}

    /** The standard's [[Get]]. A hidden key is not inherited. */
    public static Value get(Vm vm, Obj object, Key key, Value receiver) {
        return ObjectCell.get(vm, object, key, receiver, null);
    }

    public static Value get(Vm vm, Obj object, Key key, InlineCache cache) {
        Value value = cache.get(vm, object, key);
        return value != null ? value : ObjectCell.get(vm, object, key, object, cache);
    }

    public static Value get(Vm vm, Obj object, long index) {
        Value element = ObjectCell.element(vm, object, index);
        if (element != null) {
            return element;
        }
        Exotic exotic = ObjectCell.exotic(vm, object);
        return exotic != null ? exotic.getElement(vm, object, index) : get(vm, object, Str.of(index), object);
    }

    /** The value of an own data property of an object that is not exotic, or null. */
    public static @Nullable Value ownData(Vm vm, Obj object, Key key) {
        return ObjectCell.exotic(vm, object) == null && ObjectCell.content(vm, object, key) instanceof Value value
                ? value
                : null;
    }

    /** Assigns to a named property if that only replaces or adds plain data; otherwise does nothing. */
    public static boolean trySetPlainly(Vm vm, Obj object, Key key, Value value, @Nullable InlineCache cache) {
        return InlineCache.tryReplace(vm, object, key, value, cache)
                || (ObjectCell.inheritsNothing(vm, object, key)
                        && tryAddPlainly(vm, object, key, value, Property.PLAIN, cache));
    }

    /** Like the next, for a place that always adds this key with these attributes. */
    public static boolean tryAddPlainly(
            Vm vm, Obj object, Key key, Value value, int attributes, @Nullable InlineCache cache) {
        if (cache != null && cache.tryAdd(vm, object, key, value)) {
            return true;
        }
        boolean added = tryAddPlainly(vm, object, key, value, attributes);
        if (added && cache != null) {
            cache.noteAdded(vm, object);
        }
        return added;
    }

    /** Defines a named data property if it is new and nothing is unusual about that; otherwise does nothing. */
    public static boolean tryAddPlainly(Vm vm, Obj object, Key key, Value value, int attributes) {
        if (ObjectCell.exotic(vm, object) != null
                || key.arrayIndex() >= 0
                || ObjectCell.content(vm, object, key) != null
                || !ObjectCell.isExtensible(vm, object)) {
            return false;
        }
        ObjectCell.add(vm, object, key, value, attributes);
        return true;
    }

    /** Assigns to an index if that only replaces or adds a plain element; otherwise does nothing. */
    public static boolean trySetElement(Vm vm, Obj object, long index, Value value) {
        if (value instanceof Symbolic) {
            return false;
        }
        if (ObjectCell.element(vm, object, index) != null) {
            ObjectCell.setElement(vm, object, index, value);
            return true;
        }
        for (Obj holder = object; holder != null; holder = ObjectCell.prototype(vm, holder)) {
            if (!ObjectCell.lacks(vm, holder, index)) {
                return false;
            }
        }
        return index >= 0
                && ObjectCell.isExtensible(vm, object)
                && ObjectCell.isLengthWritable(vm, object)
                && ObjectCell.tryAddElement(vm, object, index, value);
    }

    /** Like {@link #trySetElement}, and also for exotic objects that have elements of their own kind. */
    public static boolean trySet(Vm vm, Obj object, long index, Value value) {
        Exotic exotic = ObjectCell.exotic(vm, object);
        return exotic == null ? trySetElement(vm, object, index, value) : exotic.trySetElement(vm, index, value);
    }

    /** The slots of a function, or null for any other value. */
    public static @Nullable Callable callable(Vm vm, Value value) {
        return value instanceof Obj object ? ObjectCell.function(vm, object) : null;
    }
}
