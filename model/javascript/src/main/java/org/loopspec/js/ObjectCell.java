package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The prototype, properties and internal slots of an object. */
final class ObjectCell extends Cell {
    @Nullable
    Obj prototype;

    @Nullable
    Slots slots;

    /** The slots again, if they are a function's: testing for an interface is slow. */
    @Nullable
    Callable function;

    /** Indexed properties that are writable, enumerable and configurable. All others are in the table. */
    @Nullable
    Elements elements;

    PropertyTable table = PropertyTable.EMPTY;
    boolean extensible = true;
    boolean exotic;
    boolean array;
    boolean lengthWritable = true;
    long length;

    private boolean ownsTable;

    ObjectCell(long epoch, @Nullable Obj prototype, @Nullable Slots slots) {
        super(epoch);
        this.prototype = prototype;
        setSlots(slots);
    }

    void setSlots(@Nullable Slots newSlots) {
        slots = newSlots;
        function = newSlots != null ? newSlots.asCallable() : null;
        exotic = newSlots != null && newSlots.isExotic();
    }

    PropertyTable editTable() {
        if (!ownsTable) {
            table = table.copy();
            ownsTable = true;
        }
        return table;
    }

    Elements editElements() {
        if (elements == null) {
            elements = new Elements();
        }
        return elements;
    }

    @Nullable
    Value element(long index) {
        return elements == null ? null : elements.get(index);
    }

    @Override
    ObjectCell copy(long newEpoch) {
        ObjectCell copy = new ObjectCell(newEpoch, prototype, slots == null ? null : slots.copy());
        copy.elements = elements == null ? null : elements.copy();
        copy.table = table;
        copy.extensible = extensible;
        copy.array = array;
        copy.lengthWritable = lengthWritable;
        copy.length = length;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(length << 4 | 8 | (array ? 4 : 0) | (lengthWritable ? 2 : 0) | (extensible ? 1 : 0));
        tracer.value(prototype);
        tracer.item(slots);
        table.trace(tracer);
        if (elements == null) {
            tracer.integer(0);
        } else {
            elements.trace(tracer);
        }
    }
}
