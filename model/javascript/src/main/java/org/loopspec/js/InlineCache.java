package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/**
 * Where one place in the code last found its property: a position in some {@link Shape}. It is only a guess, which is
 * checked at each use, so threads may race on it and heaps may share it.
 */
public final class InlineCache {
    int position;

    /** The shape that an object got when this place first added the property to it. */
    private volatile @Nullable Shape added;

    /** The value of an own data property, if it is where it was. */
    @Nullable
    Value get(WorkingHeap heap, Obj object, Key key) {
        ObjectCell cell = heap.read(object, key);
        int guess = position;
        return cell.shape.hasAt(guess, key) && !cell.isExotic() && cell.contents[guess] instanceof Value value
                ? value
                : null;
    }

    /** Adds the property as before, if the object has the shape that the other had then. */
    boolean tryAdd(WorkingHeap heap, Obj object, Key key, Value value) {
        Shape next = added;
        return next != null && ObjectCell.tryExtend(heap, object, key, value, next);
    }

    /** Notes that the property was just added to an object. Only a guess is made from that, so it is no read. */
    void noteAdded(WorkingHeap heap, Obj object) {
        if (added == null) {
            added = heap.kindOf(object).shape;
        }
    }

    /** Gives a value to a named, writable data property, if there is one. The place may have no cache. */
    static boolean tryReplace(WorkingHeap heap, Obj object, Key key, Value value, @Nullable InlineCache cache) {
        ObjectCell cell = heap.read(object, key);
        int position = cell.writablePosition(key, cache);
        if (position < 0 || cell.isExotic()) {
            return false;
        }
        heap.write(object, key, value instanceof Symbolic).setContent(position, value);
        return true;
    }
}
