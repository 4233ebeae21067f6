package org.loopspec.node.bindings;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArraySlots;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.library.Binding;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;

/** Copying, comparing and filling the bytes of buffers (src/node_buffer.cc). */
final class BufferBinding {
    static final Intrinsic BINDING = Intrinsic.of("binding buffer", BufferBinding::declare);

    /** What {@code fill} answers for a value that has no bytes, and for a range outside the buffer. */
    private static final Num NO_BYTES = Num.of(-1);

    private static final Num OUTSIDE = Num.of(-2);

    private BufferBinding() {}

    private static void declare(Declaration d) {
        BufferText.declare(d);
        BufferSearch.declare(d);
        Binding.ignored(d, "setDetachKey");
        d.method("createUnsafeArrayBuffer", 1, (vm, args) -> {
            Obj buffer = vm.construct(vm.intrinsic(ArrayBuffers.ARRAY_BUFFER), args.get(0));
            ArrayBufferSlots.leaveUninitialized(
                    vm, buffer, 0, vm.require(buffer, ArrayBufferSlots.class).byteLength());
            return buffer;
        });
        d.method("getZeroFillToggle", 0, (vm, args) -> Value.UNDEFINED);
        d.method("arrayBufferAlignedOffset", 2, (vm, args) -> Num.of(0));
        d.method("detachArrayBuffer", 1, BufferBinding::detach);
        d.method("copy", 5, BufferBinding::copy);
        d.method("copyArrayBuffer", 5, BufferBinding::copyArrayBuffer);
        d.method("compare", 2, (vm, args) -> Buffers.compare(Bytes.of(vm, args.get(0)), Bytes.of(vm, args.get(1))));
        d.method("compareOffset", 6, (vm, args) -> {
            return Buffers.compare(part(vm, args, 0, 3, 5, "sourceStart"), part(vm, args, 1, 2, 4, "targetStart"));
        });
        d.method("fill", 5, BufferBinding::fill);
        for (int bits : List.of(16, 32, 64)) {
            d.method("swap" + bits, 1, (vm, args) -> swap(vm, args.get(0), bits / Byte.SIZE));
        }
    }

    /** The slots of what must be a view. */
    static BufferView view(Vm vm, Value value) {
        BufferView view = vm.slots(value, BufferView.class);
        if (view == null) {
            throw NodeErrors.typeError(vm, "ERR_INVALID_ARG_TYPE", "argument must be a buffer");
        }
        return view;
    }

    static int size(Vm vm, BufferView view) {
        return view.isDetached(vm) ? 0 : view.byteLength();
    }

    /** A position in a buffer, which may be left out. */
    static int index(Vm vm, Value value, int otherwise) {
        double index = value.isUndefined() ? otherwise : vm.toNumber(value);
        if (index <= -1) {
            throw outOfRange(vm, "Index out of range");
        }
        return (int) index;
    }

    static Thrown outOfRange(Vm vm, String message) {
        return NodeErrors.error(vm, ErrorType.RANGE_ERROR, "ERR_OUT_OF_RANGE", message);
    }

    /** A copy of some bytes of a view. */
    static byte[] read(Vm vm, BufferView view, int start, int count) {
        return count == 0
                ? new byte[0]
                : new TypedArraySlots(ElementType.UINT8, view.buffer(), view.byteOffset() + start, count).bytes(vm);
    }

    private static Value detach(Vm vm, Args args) {
        if (!(args.get(0) instanceof Obj buffer) || !vm.hasSlots(buffer, ArrayBufferSlots.class)) {
            return Value.UNDEFINED;
        }
        Obj moved = ArrayBuffers.create(vm, Bytes.of(vm, buffer));
        ArrayBuffers.detach(vm, buffer);
        return moved;
    }

    private static Value copy(Vm vm, Args args) {
        int count = Binding.integer(vm, args, 4);
        if (count > 0) {
            view(vm, args.get(0))
                    .copy(vm, Binding.integer(vm, args, 3), count, view(vm, args.get(1)), Binding.integer(vm, args, 2));
        }
        return Num.of(count);
    }

    private static Value copyArrayBuffer(Vm vm, Args args) {
        int count = Binding.integer(vm, args, 4);
        BufferView to = new TypedArraySlots(ElementType.UINT8, (Obj) args.get(0), Binding.integer(vm, args, 1), count);
        BufferView from =
                new TypedArraySlots(ElementType.UINT8, (Obj) args.get(2), Binding.integer(vm, args, 3), count);
        from.copy(vm, 0, count, to, 0);
        return Value.UNDEFINED;
    }

    /** The bytes of the view at one position of the arguments, between the bounds at two others. */
    private static byte[] part(Vm vm, Args args, int viewAt, int startAt, int endAt, String startName) {
        BufferView view = view(vm, args.get(viewAt));
        int start = index(vm, args.get(startAt), 0);
        if (start > size(vm, view)) {
            throw outOfRange(vm, "The value of \"" + startName + "\" is out of range.");
        }
        return read(vm, view, start, Math.min(size(vm, view), index(vm, args.get(endAt), 0)) - start);
    }

    private static Value fill(Vm vm, Args args) {
        BufferView view = view(vm, args.get(0));
        int start = index(vm, args.get(2), 0);
        int end = index(vm, args.get(3), 0);
        if (start > end || end > size(vm, view)) {
            return OUTSIDE;
        }
        Value value = args.get(1);
        byte[] pattern = value instanceof Str text
                ? BufferText.encodingOf(vm, args.get(4)).encode(text.text())
                : Bytes.isView(vm, value) ? Bytes.of(vm, value) : new byte[] {(byte) vm.toInt32(value)};
        if (pattern.length == 0) {
            return start == end ? Value.UNDEFINED : NO_BYTES;
        }
        byte[] filled = new byte[end - start];
        for (int i = 0; i < filled.length; i++) {
            filled[i] = pattern[i % pattern.length];
        }
        view.write(vm, start, filled);
        return Value.UNDEFINED;
    }

    private static Value swap(Vm vm, Value buffer, int width) {
        byte[] bytes = view(vm, buffer).bytes(vm);
        byte[] swapped = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            swapped[i] = bytes[i ^ (width - 1)];
        }
        view(vm, buffer).write(vm, 0, swapped);
        return buffer;
    }
}
