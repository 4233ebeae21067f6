package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** Making objects, and reaching their internal slots. */
public interface Allocation extends Facet {
    default Obj newObject() {
        return newObject(Intrinsics.OBJECT_PROTOTYPE, null);
    }

    default Obj newObject(Intrinsic prototype, @Nullable Slots slots) {
        return create(vm().intrinsic(prototype), slots);
    }

    /** An object with any prototype, or none. */
    default Obj create(@Nullable Obj prototype, @Nullable Slots slots) {
        return vm().allocate(new ObjectCell(vm().epoch, prototype, slots));
    }

    /** The standard's OrdinaryCreateFromConstructor, for the call of a native constructor. */
    default Obj newInstance(Args args, Intrinsic fallback, @Nullable Slots slots) {
        return create(prototypeFor(args.newTarget(), fallback), slots);
    }

    /** The standard's GetPrototypeFromConstructor. */
    default Obj prototypeFor(@Nullable Obj newTarget, Intrinsic fallback) {
        return newTarget != null && vm().get(newTarget, Str.PROTOTYPE) instanceof Obj prototype
                ? prototype
                : vm().intrinsic(fallback);
    }

    /** A fresh object with the same contents as an intrinsic. */
    default Obj copyOf(Intrinsic template) {
        return vm().allocate(vm().intrinsic(template).birth().copy(vm().epoch));
    }

    /** A fresh global object, which is its own {@code globalThis}. */
    default Obj newGlobal(Intrinsic template) {
        Obj global = copyOf(template);
        if (vm().engine().since(12)) {
            vm().define(global, "globalThis", global, Property.METHOD);
        }
        return global;
    }

    /** A function that runs native code over captured values. */
    default Obj closure(Native code, Value... captured) {
        return vm().allocate(code.cell(vm().epoch, vm().realm, captured));
    }

    default Obj create(@Nullable Obj prototype, @Nullable Slots slots, ObjectTemplate template) {
        ObjectCell cell = new ObjectCell(vm().epoch, prototype, slots);
        cell.shareWith(template.cell);
        return vm().allocate(cell);
    }

    /** An object that is no array, whose elements take over the given Java array. */
    default Obj createArrayLike(Slots slots, Value[] elements) {
        return vm().allocate(new ObjectCell(vm().epoch, vm().intrinsic(Intrinsics.OBJECT_PROTOTYPE), slots)
                .withElements(new Elements(elements)));
    }

    /** An array that takes over the given Java array. */
    default Obj newArray(Value... elements) {
        Limits.checkArrayLength(elements.length);
        // A narrower Java array, such as a Str[], would refuse later stores.
        Value[] values = elements.getClass() == Value[].class
                ? elements
                : Arrays.copyOf(elements, elements.length, Value[].class);
        return vm().allocate(new ObjectCell(vm().epoch, vm().intrinsic(Intrinsics.ARRAY_PROTOTYPE), null)
                .asArray(new Elements(values), values.length));
    }

    default Obj newArray(List<? extends Value> elements) {
        return newArray(elements.toArray(new Value[0]));
    }

    /** The standard's ArrayCreate: all holes. */
    default Obj newArray(Obj prototype, long length) {
        if (length > 0xFFFF_FFFFL) {
            throw vm().rangeError("Invalid array length");
        }
        return vm().allocate(new ObjectCell(vm().epoch, prototype, null).asArray(null, length));
    }

    /** The standard's IsArray. */
    default boolean isArray(Value value) {
        if (!(value instanceof Obj object)) {
            return false;
        }
        Exotic exotic = ObjectCell.exotic(vm(), object);
        return exotic == null ? ObjectCell.isArray(vm(), object) : exotic.isArray(vm());
    }

    /** Adds an element, or with null a hole, to the end of an array that the caller made. */
    default void append(Obj array, @Nullable Value element) {
        long length = ObjectCell.length(vm(), array);
        ObjectCell.editElements(vm(), array).set((int) length, element);
        ObjectCell.setLength(vm(), array, length + 1, true);
    }

    /** Whether a value has slots of this type. That never changes, so asking is not a read. */
    default boolean hasSlots(Value value, Class<?> type) {
        return value instanceof Obj object && ObjectCell.hasSlots(vm(), object, type);
    }

    /** A value's slots for reading, or null if it has none of this type. */
    default <T> @Nullable T slots(Value value, Class<T> type) {
        return hasSlots(value, type) ? type.cast(ObjectCell.slots(vm(), (Obj) value, AccessLog.SLOTS)) : null;
    }

    /** The slots of an object that is known to have them, for reading. */
    default <T extends Slots> T require(Obj object, Class<T> type) {
        return type.cast(requireNonNull(ObjectCell.slots(vm(), object, AccessLog.SLOTS)));
    }

    /** The slots of a method's receiver for reading, or a TypeError. */
    default <T extends Slots> T require(Value receiver, Class<T> type, String method) {
        T slots = slots(receiver, type);
        if (slots == null) {
            throw vm().typeError("Method " + method + " called on incompatible receiver " + vm().describe(receiver));
        }
        return slots;
    }

    /** The slots of an object that is known to have them, for changing. */
    default <T extends Slots> T edit(Obj object, Class<T> type) {
        vm().noteWrite(object, AccessLog.ENTRIES);
        return type.cast(ObjectCell.editSlots(vm(), object, AccessLog.SLOTS, false));
    }

    /** The slots of a method's receiver for changing, or a TypeError. */
    default <T extends Slots> T edit(Value receiver, Class<T> type, String method) {
        require(receiver, type, method);
        return edit((Obj) receiver, type);
    }

    /** Replaces an object's slots, which is how immutable ones change. */
    default void setSlots(Obj object, Slots slots) {
        vm().noteWrite(object, AccessLog.ENTRIES);
        ObjectCell.setSlots(vm(), object, AccessLog.SLOTS, slots);
    }

    /** Slots that hold many entries, for reading only the one that is the given {@link AccessLog part}. */
    default <T extends Slots> T readEntry(Obj object, Class<T> type, long part) {
        vm().noteRead(object, AccessLog.ENTRIES);
        return type.cast(requireNonNull(ObjectCell.slots(vm(), object, part)));
    }

    /** Such slots, for changing only that entry. If entries have an order, the caller must note an append too. */
    default <T extends Slots> T editEntry(Obj object, Class<T> type, long part) {
        noteEntryChange(object);
        return type.cast(ObjectCell.editSlots(vm(), object, part, false));
    }

    /** Replaces such slots with others that differ only in that entry. */
    default void setEntry(Obj object, Slots slots, long part) {
        noteEntryChange(object);
        ObjectCell.setSlots(vm(), object, part, slots);
    }

    private void noteEntryChange(Obj object) {
        vm().noteRead(object, AccessLog.ENTRIES);
        vm().noteUpdate(object, AccessLog.SLOTS);
    }

    /** The slots, for a change of one part that commutes with the other updates of it, as adding to a count does. */
    default <T extends Slots> T update(Obj object, Class<T> type, long part) {
        return type.cast(ObjectCell.editSlots(vm(), object, part, true));
    }

    /** A mutable variable for native closures to share. It must never reach a program as a value. */
    default Obj box(Value initial) {
        return vm().newScope(new Value[] {initial});
    }

    default Value unbox(Obj box) {
        return requireNonNull(vm().variable(box, 0));
    }

    default void setBox(Obj box, Value value) {
        vm().setVariable(box, 0, value);
    }
}
