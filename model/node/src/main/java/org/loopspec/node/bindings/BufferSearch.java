package org.loopspec.node.bindings;

import java.util.Arrays;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.Binding;

/** The functions of the buffer binding behind {@code indexOf} and {@code lastIndexOf} (src/node_buffer.cc). */
final class BufferSearch {
    private BufferSearch() {}

    static void declare(Declaration d) {
        d.method("indexOfString", 5, (vm, args) -> {
            Encoding encoding = BufferText.encodingOf(vm, args.get(3));
            return find(vm, args, encoding.encode(vm.toText(args.get(1))), widthOf(encoding), 4);
        });
        d.method("indexOfBuffer", 5, (vm, args) -> {
            byte[] needle = BufferBinding.view(vm, args.get(1)).bytes(vm);
            return find(vm, args, needle, widthOf(BufferText.encodingOf(vm, args.get(3))), 4);
        });
        d.method("indexOfNumber", 4, (vm, args) -> find(vm, args, new byte[] {(byte) vm.toInt32(args.get(1))}, 1, 3));
    }

    private static int widthOf(Encoding encoding) {
        return encoding == Encoding.UTF16LE ? 2 : 1;
    }

    /** The arguments are the buffer, what is sought, where to start and, last, the direction and perhaps an end. */
    private static Num find(Vm vm, Args args, byte[] needle, int width, int directionAt) {
        byte[] bytes = BufferBinding.view(vm, args.get(0)).bytes(vm);
        boolean forward = vm.toBoolean(args.get(directionAt));
        long given = Binding.integer(vm, args, 2);
        long start = given < 0 ? given + bytes.length : given;
        int end = args.get(directionAt + 1) instanceof Num limit
                ? Math.max(0, Math.min(bytes.length, (int) limit.value()))
                : bytes.length;
        if (needle.length == 0) {
            return Num.of(Math.max(0, Math.min(start, end)));
        }
        int sought = needle.length / width * width;
        long last = (long) end / width * width - sought;
        long at = forward ? Math.max(0, start) : Math.min(start, last);
        for (at -= Math.floorMod(at, width); sought > 0 && at >= 0 && at <= last; at += forward ? width : -width) {
            if (bytes[(int) at] == needle[0] && Arrays.equals(bytes, (int) at, (int) at + sought, needle, 0, sought)) {
                return Num.of(at);
            }
        }
        return Num.of(-1);
    }
}
