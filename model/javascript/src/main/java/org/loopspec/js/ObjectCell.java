package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The prototype, properties and internal slots of an object.
 *
 * <p>Running code never holds a cell. It goes through the static methods here, or an {@link InlineCache}, each of
 * which names to the heap the {@link AccessLog part} that it touches, so no access can go unlogged. Only an object's kind, which never changes, is
 * read without that.
 */
final class ObjectCell extends NamedProperties {
    private @Nullable Obj prototype;
    private @Nullable Slots slots;

    @Untraced("it is the slots again, if they are a function's: testing for an interface is slow")
    private @Nullable Callable function;

    @Untraced("it follows from the slots")
    private boolean exotic;

    /** Indexed properties that are writable, enumerable and configurable. All others are among the named ones. */
    private @Nullable Elements elements;

    /** The update since which the order of the named keys, or of the entries of the slots, is presumed to go unread. */
    private @Nullable Site keysUnorderedAt;

    private @Nullable Site entriesUnorderedAt;

    private boolean extensible = true;
    private boolean array;
    private boolean lengthWritable = true;
    private long length;

    ObjectCell(long epoch, @Nullable Obj prototype, @Nullable Slots slots) {
        super(epoch);
        this.prototype = prototype;
        if (slots != null) {
            assignSlots(slots);
        }
    }

    /** Makes a new cell an array's. */
    ObjectCell asArray(@Nullable Elements initial, long initialLength) {
        array = true;
        elements = initial;
        length = initialLength;
        return this;
    }

    /** Gives a new cell its first elements. */
    ObjectCell withElements(Elements initial) {
        elements = initial;
        return this;
    }

    /** Makes a new cell inextensible. */
    void close() {
        extensible = false;
    }

    private void assignSlots(Slots newSlots) {
        slots = newSlots;
        function = newSlots.asCallable();
        exotic = newSlots.isExotic();
    }

    boolean isExotic() {
        return exotic;
    }

    static boolean isArray(WorkingHeap heap, Obj object) {
        return heap.kindOf(object).array;
    }

    static boolean hasSlots(WorkingHeap heap, Obj object, Class<?> type) {
        return type.isInstance(heap.kindOf(object).slots);
    }

    /** The slots, if they replace internal methods. */
    static @Nullable Exotic exotic(WorkingHeap heap, Obj object) {
        return heap.kindOf(object).exotic ? (Exotic) slots(heap, object, AccessLog.SLOTS) : null;
    }

    /** The slots, if they are a function's. Only a proxy's ever change. */
    static @Nullable Callable function(WorkingHeap heap, Obj object) {
        ObjectCell cell = heap.kindOf(object);
        return (cell.exotic ? heap.read(object, AccessLog.SLOTS) : cell).function;
    }

    static @Nullable Slots slots(WorkingHeap heap, Obj object, long part) {
        ObjectCell cell = heap.read(object, part);
        if (cell.entriesUnorderedAt != null && (part == AccessLog.SLOTS || part == AccessLog.EVERYTHING)) {
            throw new Unread.Used(cell.entriesUnorderedAt);
        }
        return cell.slots;
    }

    void forgetOrder(long part, Site site) {
        if (part == AccessLog.KEYS) {
            keysUnorderedAt = site;
        } else {
            entriesUnorderedAt = site;
        }
    }

    /** The slots, for a change of one part that with {@code commutes} is an {@link AccessLog#update}. */
    static Slots editSlots(WorkingHeap heap, Obj object, long part, boolean commutes) {
        return requireNonNull((commutes ? heap.update(object, part) : heap.write(object, part)).slots);
    }

    static void setSlots(WorkingHeap heap, Obj object, long part, Slots slots) {
        heap.write(object, part).assignSlots(slots);
    }

    static @Nullable Obj prototype(WorkingHeap heap, Obj object) {
        return heap.read(object, AccessLog.SHAPE).prototype;
    }

    static void setPrototype(WorkingHeap heap, Obj object, @Nullable Obj prototype) {
        heap.write(object, AccessLog.SHAPE).prototype = prototype;
    }

    static boolean isExtensible(WorkingHeap heap, Obj object) {
        return heap.read(object, AccessLog.SHAPE).extensible;
    }

    static void preventExtensions(WorkingHeap heap, Obj object) {
        heap.write(object, AccessLog.SHAPE).extensible = false;
    }

    static long length(WorkingHeap heap, Obj array) {
        return heap.read(array, AccessLog.LENGTH).length;
    }

    /** Whether an array's length can be written, and so whether it can grow. True for any other object. */
    static boolean isLengthWritable(WorkingHeap heap, Obj object) {
        return heap.read(object, AccessLog.SHAPE).lengthWritable;
    }

    /** Gives an array a length. It must have no named index from there on. */
    static void setLength(WorkingHeap heap, Obj array, long length, boolean writable) {
        ObjectCell cell = heap.write(array, AccessLog.EVERYTHING);
        if (cell.elements != null) {
            cell.elements.truncate(length);
        }
        cell.length = length;
        cell.lengthWritable = writable;
    }

    /** What is stored under a key, or null. */
    static @Nullable PropertyContent content(WorkingHeap heap, Obj object, Key key) {
        return heap.read(object, key).content(key, null);
    }

    private @Nullable PropertyContent content(Key key, @Nullable InlineCache cache) {
        int guess = cache == null ? 0 : cache.position;
        int position = shape.hasAt(guess, key) ? guess : shape.find(key);
        if (position < 0) {
            return array && key.matches(Str.LENGTH) ? Num.of(length) : elementAt(key);
        }
        if (cache != null && cache.position != position) {
            cache.position = position;
        }
        return contents[position];
    }

    /** The standard's [[Get]]. A hidden key is not inherited. */
    static Value get(Vm vm, Obj object, Key key, Value receiver, @Nullable InlineCache cache) {
        Obj holder = object;
        do {
            ObjectCell cell = vm.read(holder, key);
            Exotic exotic = cell.exotic && !key.isHidden() ? exotic(vm, holder) : null;
            if (exotic != null && exotic.interceptsRead(key)) {
                return exotic.get(vm, holder, key, receiver);
            }
            PropertyContent content = cell.content(key, cache);
            if (content != null) {
                return content instanceof Value value ? value : ((Property) content).read(vm, receiver);
            }
            vm.noteRead(holder, AccessLog.SHAPE);
            holder = cell.prototype;
        } while (holder != null && !key.isHidden());
        return Value.UNDEFINED;
    }

    /** Whether an assignment would meet nothing above an object: no property of that key, and no exotic prototype. */
    static boolean inheritsNothing(WorkingHeap heap, Obj object, Key key) {
        Obj parent = prototype(heap, object);
        while (parent != null) {
            ObjectCell cell = heap.read(parent, key);
            if (cell.exotic || cell.content(key, null) != null) {
                return false;
            }
            heap.noteRead(parent, AccessLog.SHAPE);
            parent = cell.prototype;
        }
        return true;
    }

    /** Gives an ordinary object a new property, if that takes it from its shape to the given one. */
    static boolean tryExtend(WorkingHeap heap, Obj object, Key key, Value value, Shape next) {
        ObjectCell cell = heap.read(object, key);
        heap.noteRead(object, AccessLog.SHAPE);
        if (!next.succeeds(cell.shape) || cell.exotic || cell.array || !cell.extensible) {
            return false;
        }
        noteKeys(heap, object, key);
        heap.write(object, key, false).extend(next, value);
        return true;
    }

    /** An own property as it is stored, perhaps with its value deferred. */
    static @Nullable Property property(WorkingHeap heap, Obj object, Key key) {
        ObjectCell cell = heap.read(object, key);
        if (cell.array && key.matches(Str.LENGTH)) {
            return Property.data(Num.of(cell.length), isLengthWritable(heap, object) ? Property.WRITABLE : 0);
        }
        Value element = cell.elementAt(key);
        return element != null ? Property.data(element, Property.PLAIN) : cell.named(key);
    }

    private @Nullable Value elementAt(Key key) {
        return elements == null ? null : elements.get(key.arrayIndex());
    }

    /** Adds a property that the object lacks, and whose key is no index. */
    static void add(WorkingHeap heap, Obj object, Key key, PropertyContent content, int attributes) {
        noteKeys(heap, object, key);
        heap.write(object, key, false).addNamed(key, content, attributes);
    }

    /** Puts a property in place without any check. */
    static void put(WorkingHeap heap, Obj object, Key key, Property property) {
        Property old = property(heap, object, key);
        if (old == null || old.attributes() != property.attributes()) {
            noteKeys(heap, object, key);
        }
        ObjectCell cell = heap.write(object, key, old != null && property.value() instanceof Symbolic);
        long index = key.arrayIndex();
        if (index >= 0) {
            if (old == null) {
                extendTo(heap, object, index);
            }
            if (property.attributes() == Property.PLAIN
                    && property.content() instanceof Value value
                    && cell.editElements().admits(index)) {
                cell.editElements().set((int) index, value);
                cell.removeNamed(key);
                return;
            }
            cell.clearElement(index);
        }
        cell.putNamed(key, property.content(), property.attributes());
    }

    static void remove(WorkingHeap heap, Obj object, Key key) {
        noteKeys(heap, object, key);
        ObjectCell cell = heap.write(object, key, false);
        cell.clearElement(key.arrayIndex());
        cell.removeNamed(key);
    }

    static void noteKeys(WorkingHeap heap, Obj object, Key key) {
        if (heap.logOf(object) == null) {
            return;
        }
        if (key.arrayIndex() >= 0) {
            heap.noteUpdate(object, AccessLog.KEYS);
        } else if (!key.isHidden()) {
            heap.noteAppend(object, AccessLog.KEYS);
        }
    }

    private static void extendTo(WorkingHeap heap, Obj object, long index) {
        if (isArray(heap, object)) {
            ObjectCell cell = heap.update(object, AccessLog.LENGTH);
            cell.length = Math.max(cell.length, index + 1);
        }
    }

    /** The indices of the elements, and then the named keys in order of creation, without the hidden ones. */
    static List<Key> keys(WorkingHeap heap, Obj object) {
        ObjectCell cell = heap.read(object, AccessLog.KEYS);
        if (cell.keysUnorderedAt != null) {
            throw new Unread.Used(cell.keysUnorderedAt);
        }
        List<Key> keys = new ArrayList<>(cell.shape.size());
        for (int i = 0; cell.elements != null && i < cell.elements.size(); i++) {
            if (cell.elements.get(i) != null) {
                keys.add(Str.of(i));
            }
        }
        for (int i = 0; i < cell.shape.size(); i++) {
            Key key = cell.shape.keyAt(i);
            if (key != null && !key.isHidden()) {
                keys.add(key);
            }
        }
        return keys;
    }

    static List<Key> namedKeys(WorkingHeap heap, Obj object) {
        ObjectCell cell = heap.read(object, AccessLog.KEYS);
        List<Key> keys = new ArrayList<>();
        for (int i = 0; i < cell.shape.size(); i++) {
            Key key = cell.shape.keyAt(i);
            if (key != null) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** Whether some index may be among the named keys. */
    static boolean hasNamedIndices(WorkingHeap heap, Obj object) {
        return heap.read(object, AccessLog.KEYS).shape.hasIndices();
    }

    static boolean hasElements(WorkingHeap heap, Obj object) {
        Elements all = heap.read(object, AccessLog.KEYS).elements;
        return all != null && all.size() > 0;
    }

    /** The plain element at an index of an object that is not exotic, or null. */
    static @Nullable Value element(WorkingHeap heap, Obj object, long index) {
        ObjectCell cell = heap.read(object, index);
        return cell.elements == null || cell.exotic ? null : cell.elements.get(index);
    }

    /** Whether an object is not exotic, and has no property of any kind at an index. */
    static boolean lacks(WorkingHeap heap, Obj object, long index) {
        ObjectCell cell = heap.read(object, index);
        return !cell.exotic
                && (cell.elements == null || cell.elements.get(index) == null)
                && (!cell.shape.hasIndices() || cell.shape.find(Str.of(index)) < 0);
    }

    /** Replaces an {@link #element}. */
    static void setElement(WorkingHeap heap, Obj object, long index, Value value) {
        heap.write(object, index).editElements().set((int) index, value);
    }

    /** Adds an element that the object {@link #lacks}, unless it would lie far beyond the others. */
    static boolean tryAddElement(WorkingHeap heap, Obj object, long index, Value value) {
        Elements all = heap.write(object, index).editElements();
        if (!all.admits(index)) {
            return false;
        }
        all.set((int) index, value);
        heap.noteUpdate(object, AccessLog.KEYS);
        extendTo(heap, object, index);
        return true;
    }

    /** Leaves an array nothing but a length: see {@link Unread}. */
    static void discardElements(WorkingHeap heap, Obj array, long length, Site site) {
        ObjectCell cell = heap.write(array, AccessLog.EVERYTHING);
        cell.elements = Elements.discarded(site);
        cell.length = length;
    }

    /** All the elements, for changing. */
    static Elements editElements(WorkingHeap heap, Obj object) {
        return heap.write(object, AccessLog.EVERYTHING).editElements();
    }

    private Elements editElements() {
        if (elements == null) {
            elements = new Elements();
        }
        return elements;
    }

    private void clearElement(long index) {
        if (elements != null && elements.get(index) != null) {
            elements.set((int) index, null);
        }
    }

    @Override
    ObjectCell copy(long newEpoch) {
        ObjectCell copy = new ObjectCell(newEpoch, prototype, slots == null ? null : slots.copy());
        copy.shareWith(this);
        copy.elements = elements == null ? null : elements.copy();
        copy.keysUnorderedAt = keysUnorderedAt;
        copy.entriesUnorderedAt = entriesUnorderedAt;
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
        if (entriesUnorderedAt != null && slots != null) {
            tracer.integer(-1);
            slots.traceInAnyOrder(tracer);
        } else {
            tracer.item(slots);
        }
        if (keysUnorderedAt != null) {
            tracer.integer(-1);
            traceInAnyOrder(tracer);
        } else {
            super.trace(tracer);
        }
        if (elements == null) {
            tracer.integer(0);
        } else {
            elements.trace(tracer);
        }
    }
}
