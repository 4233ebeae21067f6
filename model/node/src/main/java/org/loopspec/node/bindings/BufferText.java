package org.loopspec.node.bindings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.text.Base64Functions;
import org.loopspec.runtime.web.text.Utf8;

/** The functions of the buffer binding that turn strings into bytes and back (src/node_buffer.cc). */
public final class BufferText {
    /** By their numbers in src/node.h, where 6 stands for no encoding but a buffer. */
    private static final List<Encoding> NUMBERED = List.of(
            Encoding.ASCII,
            Encoding.UTF8,
            Encoding.BASE64,
            Encoding.UTF16LE,
            Encoding.LATIN1,
            Encoding.HEX,
            Encoding.UTF8,
            Encoding.BASE64URL);

    private BufferText() {}

    static void declare(Declaration d) {
        for (Encoding encoding : Encoding.values()) {
            String name = encoding == Encoding.UTF16LE ? "ucs2" : encoding.label();
            d.method(name.concat("Slice"), 2, (vm, args) -> slice(vm, args, encoding));
            d.method(name.concat("Write"), 3, (vm, args) -> write(vm, args, encoding));
            d.method(name.concat("WriteStatic"), 4, (vm, args) -> write(vm, args, encoding));
        }
        d.method("byteLengthUtf8", 1, (vm, args) -> Num.of(Utf8.encode(vm.toText(args.get(0))).length));
        d.method("createFromString", 2, (vm, args) -> {
            return Buffers.create(vm, encodingOf(vm, args.get(1)).encode(vm.toText(args.get(0))));
        });
        d.method("isUtf8", 1, (vm, args) -> Bool.of(isUtf8(attached(vm, args.get(0)))));
        d.method("isAscii", 1, (vm, args) -> {
            byte[] bytes = attached(vm, args.get(0));
            return Bool.of(IntStream.range(0, bytes.length).allMatch(i -> bytes[i] >= 0));
        });
        d.method("atob", 1, (vm, args) -> vm.call(vm.intrinsic(Base64Functions.ATOB), Value.UNDEFINED, args.get(0)));
        d.method("btoa", 1, (vm, args) -> vm.call(vm.intrinsic(Base64Functions.BTOA), Value.UNDEFINED, args.get(0)));
    }

    /** The encoding that the library gives by its name or its number. Anything else stands for UTF-8. */
    public static Encoding encodingOf(Vm vm, Value given) {
        return given instanceof Num number ? NUMBERED.get((int) number.value()) : Encoding.given(given);
    }

    static boolean isUtf8(byte[] bytes) {
        return Arrays.equals(Utf8.encode(Utf8.decode(bytes)), bytes);
    }

    private static byte[] attached(Vm vm, Value source) {
        BufferView view = vm.slots(source, BufferView.class);
        if (vm.require(view == null ? (Obj) source : view.buffer(), ArrayBufferSlots.class)
                .isDetached()) {
            throw NodeErrors.error(vm, ErrorType.ERROR, "ERR_INVALID_STATE", "Cannot validate on a detached buffer");
        }
        return Bytes.of(vm, source);
    }

    /** Where the arguments after the buffer begin. Older releases pass the buffer as the receiver. */
    private static int firstAfterBuffer(Vm vm, Args args) {
        return Bytes.isView(vm, args.get(0)) || args.thisValue().isUndefined() ? 1 : 0;
    }

    private static Value slice(Vm vm, Args args, Encoding encoding) {
        int first = firstAfterBuffer(vm, args);
        BufferView view = BufferBinding.view(vm, first == 0 ? args.thisValue() : args.get(0));
        int size = BufferBinding.size(vm, view);
        if (size == 0) {
            return Str.EMPTY;
        }
        int start = BufferBinding.index(vm, args.get(first), 0);
        int end = Math.max(start, BufferBinding.index(vm, args.get(first + 1), size));
        if (end > size) {
            throw BufferBinding.outOfRange(vm, "Index out of range");
        }
        return Buffers.text(vm, view, start, end, encoding);
    }

    /** After the buffer come a string, an offset and a greatest length. */
    private static Value write(Vm vm, Args args, Encoding encoding) {
        int first = firstAfterBuffer(vm, args);
        BufferView view = BufferBinding.view(vm, first == 0 ? args.thisValue() : args.get(0));
        if (!(args.get(first) instanceof Str text)) {
            throw NodeErrors.typeError(vm, "ERR_INVALID_ARG_TYPE", "argument must be a string");
        }
        int offset = BufferBinding.index(vm, args.get(first + 1), 0);
        int room = BufferBinding.size(vm, view) - offset;
        if (room < 0) {
            throw NodeErrors.error(
                    vm, ErrorType.RANGE_ERROR, "ERR_BUFFER_OUT_OF_BOUNDS", "\"offset\" is outside of buffer bounds");
        }
        byte[] bytes =
                fitting(text.text(), encoding, Math.min(room, BufferBinding.index(vm, args.get(first + 2), room)));
        vm.spend(bytes.length / Long.BYTES);
        view.write(vm, offset, bytes);
        return Num.of(bytes.length);
    }

    /** The bytes of as many whole characters as there is room for. */
    static byte[] fitting(String text, Encoding encoding, int room) {
        byte[] bytes = encoding.encode(text);
        if (bytes.length <= room) {
            return bytes;
        }
        byte[] start = Arrays.copyOf(bytes, room);
        int cut = encoding == Encoding.UTF8 ? Utf8.unfinished(start) : encoding == Encoding.UTF16LE ? room % 2 : 0;
        return Arrays.copyOf(start, room - cut);
    }
}
