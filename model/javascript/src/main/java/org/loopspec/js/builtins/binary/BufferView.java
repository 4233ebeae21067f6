package org.loopspec.js.builtins.binary;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a typed array or a DataView: a window on an ArrayBuffer. */
public sealed interface BufferView extends Slots permits TypedArraySlots, DataViewSlots {
    Obj buffer();

    int byteOffset();

    /** The size of the window, even if the buffer has been detached. */
    int byteLength();

    default boolean isDetached(Vm vm) {
        return vm.require(buffer(), ArrayBufferSlots.class).isDetached();
    }

    /** A copy of the bytes in the window; none if the buffer has been detached. */
    default byte[] bytes(Vm vm) {
        return bytes(vm, 0, byteLength());
    }

    /** A copy of so many bytes from a position in the window on; none if the buffer has been detached. */
    default byte[] bytes(Vm vm, int position, int length) {
        vm.spend(length / Long.BYTES);
        byte[] all = storage(vm, position, length, false);
        return isDetached(vm)
                ? all
                : Arrays.copyOfRange(all, byteOffset() + position, byteOffset() + position + length);
    }

    /** Overwrites bytes from a position in the window on. They must fit. */
    default void write(Vm vm, int position, byte[] bytes) {
        if (bytes.length > 0) {
            Objects.checkFromIndexSize(position, bytes.length, byteLength());
            System.arraycopy(
                    bytes, 0, storage(vm, position, bytes.length, true), byteOffset() + position, bytes.length);
        }
    }

    /** Copies bytes to another window, where they must fit. Moving uninitialized bytes does not count as reading them. */
    default void copy(Vm vm, int position, int length, BufferView target, int targetPosition) {
        BitSet marks = vm.require(buffer(), ArrayBufferSlots.class).uninitialized(byteOffset() + position, length);
        if (marks.isEmpty()) {
            target.write(vm, targetPosition, bytes(vm, position, length));
            return;
        }
        byte[] moved = new byte[length];
        for (int from = marks.nextClearBit(0); from < length; ) {
            int next = marks.nextSetBit(from);
            int to = next < 0 ? length : next;
            System.arraycopy(bytes(vm, position + from, to - from), 0, moved, from, to - from);
            from = marks.nextClearBit(to);
        }
        target.write(vm, targetPosition, moved);
        for (int from = marks.nextSetBit(0); from >= 0; ) {
            int to = marks.nextClearBit(from);
            ArrayBufferSlots.leaveUninitialized(
                    vm, target.buffer(), target.byteOffset() + targetPosition + from, to - from);
            from = marks.nextSetBit(to);
        }
    }

    /** The number that is stored at a position in the window. */
    default Value load(Vm vm, ElementType type, int position, boolean littleEndian) {
        return type.decode(storage(vm, position, type.size(), false), byteOffset() + position, littleEndian);
    }

    /** Stores a number that {@link ElementType#convert} gave. */
    default void store(Vm vm, ElementType type, int position, boolean littleEndian, Value number) {
        type.encode(storage(vm, position, type.size(), true), byteOffset() + position, littleEndian, number);
    }

    private byte[] storage(Vm vm, int position, int length, boolean writes) {
        return ArrayBufferSlots.accessed(vm, buffer(), byteOffset() + position, length, writes)
                .storage();
    }
}
