package org.loopspec.js;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** Short ways for arrays that are in no way unusual. Each does nothing if the array is. */
public final class PlainArrays {
    private PlainArrays() {}

    /** Does {@code shift} in constant time, or gives null. */
    public static @Nullable Value tryShift(Vm vm, Obj array) {
        Value first = ObjectCell.element(vm, array, 0);
        if (first == null || !isPlain(vm, array)) {
            return null;
        }
        ObjectCell.editElements(vm, array).removeFirst();
        ObjectCell.setLength(vm, array, ObjectCell.length(vm, array) - 1, true);
        return first;
    }

    /** Does {@code pop}, or gives null. */
    public static @Nullable Value tryPop(Vm vm, Obj array, long length) {
        Value last = length == 0 ? null : ObjectCell.element(vm, array, length - 1);
        if (last == null || !ObjectCell.isArray(vm, array) || !ObjectCell.isLengthWritable(vm, array)) {
            return null;
        }
        ObjectCell.setLength(vm, array, length - 1, true);
        return last;
    }

    /** Copies a run of elements within an array at once. */
    public static boolean tryMove(Vm vm, Obj array, long from, long to, long count) {
        if (ObjectCell.element(vm, array, from + count - 1) == null || !isPlain(vm, array)) {
            return false;
        }
        Limits.checkArrayLength(to + count);
        vm.spend(count / Elements.MOVED_PER_UNIT);
        ObjectCell.editElements(vm, array).move((int) from, (int) to, (int) count);
        ObjectCell.setLength(vm, array, Math.max(ObjectCell.length(vm, array), to + count), true);
        return true;
    }

    private static boolean isPlain(Vm vm, Obj array) {
        if (!ObjectCell.isArray(vm, array)
                || !ObjectCell.isExtensible(vm, array)
                || !ObjectCell.isLengthWritable(vm, array)
                || ObjectCell.hasNamedIndices(vm, array)) {
            return false;
        }
        // A prototype's indexed properties would show through the holes.
        for (Obj parent = ObjectCell.prototype(vm, array); parent != null; parent = ObjectCell.prototype(vm, parent)) {
            if (ObjectCell.exotic(vm, parent) != null
                    || ObjectCell.hasNamedIndices(vm, parent)
                    || ObjectCell.hasElements(vm, parent)) {
                return false;
            }
        }
        return true;
    }
}
