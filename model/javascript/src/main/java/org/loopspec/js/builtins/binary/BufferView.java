package org.loopspec.js.builtins.binary;

import java.util.Arrays;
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
        vm.spend(byteLength() / Long.BYTES);
        byte[] all = vm.require(buffer(), ArrayBufferSlots.class).storage();
        return isDetached(vm) ? all : Arrays.copyOfRange(all, byteOffset(), byteOffset() + byteLength());
    }

    /** Overwrites bytes from a position in the window on. They must fit. */
    default void write(Vm vm, int position, byte[] bytes) {
        if (bytes.length > 0) {
            Objects.checkFromIndexSize(position, bytes.length, byteLength());
            System.arraycopy(
                    bytes,
                    0,
                    vm.edit(buffer(), ArrayBufferSlots.class).storage(),
                    byteOffset() + position,
                    bytes.length);
        }
    }

    /** The number that is stored at a position in the window. */
    default Value load(Vm vm, ElementType type, int position, boolean littleEndian) {
        return type.decode(
                vm.require(buffer(), ArrayBufferSlots.class).storage(), byteOffset() + position, littleEndian);
    }

    /** Stores a number that {@link ElementType#convert} gave. */
    default void store(Vm vm, ElementType type, int position, boolean littleEndian, Value number) {
        type.encode(vm.edit(buffer(), ArrayBufferSlots.class).storage(), byteOffset() + position, littleEndian, number);
    }
}
