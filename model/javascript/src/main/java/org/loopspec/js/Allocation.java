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

    default Obj newFunction(@Nullable Obj prototype, Callable slots, FunctionShape shape) {
        ObjectCell cell = new ObjectCell(vm().epoch, prototype, slots);
        cell.table = shape.table;
        return vm().allocate(cell);
    }

    /** An array that takes over the given Java array. */
    default Obj newArray(Value... elements) {
        Limits.checkArrayLength(elements.length);
        Obj array = newArray(vm().intrinsic(Intrinsics.ARRAY_PROTOTYPE), elements.length);
        // A narrower Java array, such as a Str[], would refuse later stores.
        vm().peek(array).elements = new Elements(
                elements.getClass() == Value[].class
                        ? elements
                        : Arrays.copyOf(elements, elements.length, Value[].class));
        return array;
    }

    default Obj newArray(List<? extends Value> elements) {
        return newArray(elements.toArray(new Value[0]));
    }

    /** The standard's ArrayCreate: all holes. */
    default Obj newArray(Obj prototype, long length) {
        if (length > 0xFFFF_FFFFL) {
            throw vm().rangeError("Invalid array length");
        }
        ObjectCell cell = new ObjectCell(vm().epoch, prototype, null);
        cell.array = true;
        cell.length = length;
        return vm().allocate(cell);
    }

    /** The standard's IsArray. */
    default boolean isArray(Value value) {
        if (!(value instanceof Obj object)) {
            return false;
        }
        ObjectCell cell = vm().peek(object);
        return cell.array || (cell.exotic && ((Exotic) requireNonNull(cell.slots)).isArray(vm()));
    }

    /** Adds an element, or with null a hole, to the end of an array that the caller made. */
    default void append(Obj array, @Nullable Value element) {
        ObjectCell cell = vm().write(array, AccessLog.EVERYTHING);
        cell.editElements().set((int) cell.length++, element);
    }

    /** Does {@code shift} in constant time, or gives null if the array is empty or in any way unusual. */
    default @Nullable Value tryShift(Obj array) {
        ObjectCell cell = vm().read(array, AccessLog.EVERYTHING);
        Value first = cell.element(0);
        if (first == null || !isPlainArray(cell)) {
            return null;
        }
        cell = vm().write(array, AccessLog.EVERYTHING);
        cell.editElements().removeFirst();
        cell.length--;
        return first;
    }

    /** Copies a run of elements within an array at once, unless the array is in any way unusual. */
    default boolean tryMove(Obj array, long from, long to, long count) {
        ObjectCell cell = vm().read(array, AccessLog.EVERYTHING);
        if (cell.element(from + count - 1) == null || !isPlainArray(cell)) {
            return false;
        }
        Limits.checkArrayLength(to + count);
        vm().spend(count / Elements.MOVED_PER_UNIT);
        cell = vm().write(array, AccessLog.EVERYTHING);
        cell.editElements().move((int) from, (int) to, (int) count);
        cell.length = Math.max(cell.length, to + count);
        return true;
    }

    private boolean isPlainArray(ObjectCell cell) {
        return cell.array
                && cell.extensible
                && cell.lengthWritable
                && !cell.table.hasIndices()
                && vm().inheritsNoElements(cell);
    }

    /** Whether a value has slots of this type. That never changes, so asking is not a read. */
    default boolean hasSlots(Value value, Class<?> type) {
        return value instanceof Obj object && type.isInstance(vm().peek(object).slots);
    }

    /** A value's slots for reading, or null if it has none of this type. */
    default <T> @Nullable T slots(Value value, Class<T> type) {
        return hasSlots(value, type) ? type.cast(vm().read((Obj) value, AccessLog.SLOTS).slots) : null;
    }

    /** The slots of an object that is known to have them, for reading. */
    default <T extends Slots> T require(Obj object, Class<T> type) {
        return type.cast(requireNonNull(vm().read(object, AccessLog.SLOTS).slots));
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
        return type.cast(requireNonNull(vm().write(object, AccessLog.SLOTS).slots));
    }

    /** The slots of a method's receiver for changing, or a TypeError. */
    default <T extends Slots> T edit(Value receiver, Class<T> type, String method) {
        require(receiver, type, method);
        return edit((Obj) receiver, type);
    }

    /** Replaces an object's slots, which is how immutable ones change. */
    default void setSlots(Obj object, Slots slots) {
        vm().write(object, AccessLog.SLOTS).setSlots(slots);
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
