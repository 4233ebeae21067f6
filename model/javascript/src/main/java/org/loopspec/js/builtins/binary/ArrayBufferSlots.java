package org.loopspec.js.builtins.binary;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Activation;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The bytes of an ArrayBuffer or a SharedArrayBuffer. */
public final class ArrayBufferSlots implements Slots {
    private final byte[] bytes;
    private final boolean detached;

    private final boolean shared;

    /** The bytes that hold whatever was in memory before, or null if none do. The model has zeros there. */
    private @Nullable BitSet uninitialized;

    /** If the bytes stand for any random ones, the identity of the {@link OpaqueText} that they can be turned into. */
    private @Nullable Obj opaque;

    /** How many operations of other threads are using the bytes. */
    private int loans;

    @Untraced("a host has only one")
    private @Nullable Borrower borrower;

    /** Stands for other threads. It must keep no state. */
    public interface Borrower {
        /** Some of the lent bytes are about to be read or written. */
        void beforeAccess(Vm vm, Obj buffer, int offset, int length, boolean writes);
    }

    ArrayBufferSlots(byte[] bytes, boolean detached) {
        this(bytes, detached, false);
    }

    ArrayBufferSlots(byte[] bytes, boolean detached, boolean shared) {
        this.shared = shared;
        this.bytes = bytes;
        this.detached = detached;
    }

    /** Lends a buffer to another thread, which hears of each access until the buffer is taken back. */
    public static void lend(Vm vm, Obj buffer, Borrower borrower) {
        ArrayBufferSlots slots = forLoan(vm, buffer);
        slots.loans++;
        slots.borrower = borrower;
    }

    /** Ends one loan. Detaching has ended them all. */
    public static void takeBack(Vm vm, Obj buffer) {
        ArrayBufferSlots slots = forLoan(vm, buffer);
        if (slots.loans > 0 && --slots.loans == 0) {
            slots.borrower = null;
        }
    }

    /** Loans do not race with each other, as those of Node's one pool would. A borrower's own accesses are logged. */
    private static ArrayBufferSlots forLoan(Vm vm, Obj buffer) {
        vm.noteRead(buffer, AccessLog.SLOTS);
        return vm.unlogged(() -> vm.edit(buffer, ArrayBufferSlots.class));
    }

    /** The slots of a buffer, once other threads have had their chance to use the bytes that are about to be. */
    public static ArrayBufferSlots accessed(Vm vm, Obj buffer, int offset, int length, boolean writes) {
        ArrayBufferSlots slots = of(vm, buffer, writes);
        if (slots.borrower != null) {
            slots.borrower.beforeAccess(vm, buffer, offset, length, writes);
            slots = of(vm, buffer, writes);
        }
        BitSet marks = slots.uninitialized;
        if (marks != null) {
            if (writes) {
                marks.clear(offset, offset + length);
                slots.uninitialized = marks.isEmpty() ? null : marks;
            } else if (!marks.get(offset, offset + length).isEmpty() && !isBoundsTest(vm.runningFrame())) {
                vm.embedder().sampled("the contents of a buffer that was not filled");
            }
        }
        return slots;
    }

    private static boolean isBoundsTest(@Nullable Activation frame) {
        return frame != null && frame.testsForUndefined();
    }

    /** Says that these bytes may hold anything, so that a program that reads them before it writes them is sampled. */
    public static void leaveUninitialized(Vm vm, Obj buffer, int offset, int length) {
        ArrayBufferSlots slots = accessed(vm, buffer, offset, length, true);
        if (slots.uninitialized == null) {
            slots.uninitialized = new BitSet();
        }
        slots.uninitialized.set(offset, offset + length);
    }

    /** Makes the whole of a buffer stand for any random bytes. Reading or writing one then counts as inspecting it. */
    public static void makeOpaque(Vm vm, Obj buffer) {
        int length = vm.require(buffer, ArrayBufferSlots.class).byteLength();
        accessed(vm, buffer, 0, length, true).opaque = OpaqueText.newIdentity(vm);
    }

    /** The identity that {@link #makeOpaque} gave these bytes, if it did. */
    public @Nullable Obj opaque() {
        return opaque;
    }

    /** Which of these bytes are uninitialized, counted from the first of them. */
    BitSet uninitialized(int offset, int length) {
        return uninitialized == null ? new BitSet(0) : uninitialized.get(offset, offset + length);
    }

    private static ArrayBufferSlots of(Vm vm, Obj buffer, boolean writes) {
        return writes ? vm.edit(buffer, ArrayBufferSlots.class) : vm.require(buffer, ArrayBufferSlots.class);
    }

    public int byteLength() {
        return bytes.length;
    }

    public boolean isDetached() {
        return detached;
    }

    /** Whether this is a SharedArrayBuffer. */
    public boolean isShared() {
        return shared;
    }

    /** A copy of all the bytes. */
    public byte[] bytes() {
        return storage().clone();
    }

    /** The bytes themselves. They may be changed only in slots that {@link Vm#edit} gave. */
    byte[] storage() {
        if (opaque != null) {
            throw new OpaqueText.Inspected();
        }
        return bytes;
    }

    @Override
    public Slots copy() {
        ArrayBufferSlots copy = new ArrayBufferSlots(bytes.clone(), detached, shared);
        copy.loans = loans;
        copy.opaque = opaque;
        copy.borrower = borrower;
        copy.uninitialized = uninitialized == null ? null : (BitSet) uninitialized.clone();
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.bytes(bytes);
        tracer.flag(detached);
        tracer.integer(loans);
        tracer.flag(shared);
        tracer.value(opaque == null ? Value.UNDEFINED : opaque);
        tracer.flag(uninitialized != null);
        if (uninitialized != null) {
            tracer.bytes(uninitialized.toByteArray());
        }
    }
}
