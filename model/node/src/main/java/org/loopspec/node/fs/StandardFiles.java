package org.loopspec.node.fs;

import java.util.List;
import java.util.function.Function;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.text.Utf8;

/** The calls on descriptors 0, 1 and 2, which are pipes. */
final class StandardFiles {
    private StandardFiles() {}

    static boolean includes(long descriptor) {
        return descriptor <= 2;
    }

    /** A write conflicts with every other to the same stream. */
    static Syscall writing(int descriptor, Function<Disk, Reply> effect) {
        return new Syscall("write", List.of("/dev/fd/" + descriptor), null, Syscall.Access.WRITES, effect);
    }

    static void write(Kernel k, int descriptor, Function<Vm, byte[]> data) {
        if (descriptor == 0) {
            throw k.vm.notModelled("writing to standard input");
        }
        k.call(writing(descriptor, disk -> {
            byte[] bytes = data.apply(disk.vm);
            if (Utf8.unfinished(bytes) > 0) {
                throw disk.vm.notModelled("writing part of a character to a standard stream");
            }
            Embedding.of(disk.vm)
                    .print(descriptor == 1 ? Event.Output.STDOUT : Event.Output.STDERR, Utf8.decode(bytes));
            return new Reply.Done();
        }));
    }

    static byte[] read(Kernel k, int descriptor, Function<Vm, byte[]> source) {
        if (descriptor != 0) {
            throw k.vm.notModelled("reading from standard output");
        }
        Syscall call = new Syscall(
                "read",
                List.of("/dev/fd/0"),
                null,
                Syscall.Access.WRITES,
                disk -> new Reply.Data(source.apply(disk.vm)));
        return ((Reply.Data) k.call(call)).bytes();
    }
}
