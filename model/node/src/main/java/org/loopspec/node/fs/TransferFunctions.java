package org.loopspec.node.fs;

import static org.loopspec.node.fs.Syscall.Access.READS;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.StandardInput;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.text.Utf8;

/** The functions of the binding that open files, and move bytes in and out of them. */
final class TransferFunctions {
    private TransferFunctions() {}

    static void declare(FsBinding.Table table) {
        table.query("open", "pvv*", (k, job) -> Descriptors.assign(k.vm, open(k, job, 1, 2)));
        table.query("openFileHandle", "open", "pvv*", (k, job) -> {
            Value descriptor = Descriptors.assign(k.vm, open(k, job, 1, 2));
            return k.vm.construct((Obj) k.vm.get(Library.binding(k.vm, "fs"), "FileHandle"), descriptor);
        });
        table.command("close", "f*", (k, job) -> k.close(job.file(k.vm)));
        table.command("ftruncate", "fv*", (k, job) -> k.ftruncate(job.file(k.vm), job.number(1)));
        table.command("fsync", "f*", (k, job) -> sync(k, job, "fsync"));
        table.command("fdatasync", "f*", (k, job) -> sync(k, job, "fdatasync"));
        table.query("read", "fbvvv*", (k, job) -> read(k, job, job.position(4)));
        table.query("readBuffers", "readv", "flv*", (k, job) -> read(k, job, job.position(2)));
        table.query("writeBuffer", "write", "fbvvv*", (k, job) -> writeViews(k, job, job.position(4)));
        table.query("writeBuffers", "writev", "flv*", (k, job) -> writeViews(k, job, job.position(2)));
        table.query("writeString", "write", "fvvv*", (k, job) -> {
            byte[] bytes = Encoding.given(job.at(3)).encode(job.text(1));
            write(k, job.at(0), vm -> bytes, job.position(2));
            return Num.of(bytes.length);
        });
        table.query("readFileUtf8", "readFile", "ev*", (k, job) -> Str.of(Utf8.decode(readWhole(k, job))));
        table.query(
                "writeFileUtf8", "writeFile", "evvv*", (k, job) -> writeWhole(k, job, vm -> Utf8.encode(job.text(1))));
        table.query(
                "writeFileJob",
                "writeFile",
                "plvv*",
                (k, job) -> k.inOneTrip(() -> writeWhole(k, job, vm -> joined(vm, job))));
        table.query("readFileJob", "readFile", "pvv*", TransferFunctions::readOrHandBack);
    }

    private static Obj open(Kernel k, BindingJob job, int flagsAt, int modeAt) {
        return k.open(job.text(0), new Flags((int) job.number(flagsAt)), (int) job.number(modeAt));
    }

    private static void sync(Kernel k, BindingJob job, String name) {
        if (job.at(0) instanceof Obj file) {
            k.sync(name, file);
        } else {
            k.call(new Syscall(name, List.of(), null, READS, disk -> new Reply.Failed(Errno.EINVAL)));
        }
    }

    private static int size(Vm vm, Value view) {
        return vm.require((Obj) view, BufferView.class).byteLength();
    }

    private static int totalSize(Vm vm, BindingJob job) {
        return job.views().stream().mapToInt(view -> size(vm, view)).sum();
    }

    private static Value read(Kernel k, BindingJob job, long position) {
        int wanted = totalSize(k.vm, job);
        if (job.at(0) instanceof Num standard) {
            byte[] bytes = StandardFiles.read(
                    k, (int) standard.value(), vm -> scatter(vm, job, StandardInput.read(vm, wanted)));
            return Num.of(bytes.length);
        }
        Obj file = job.file(k.vm);
        return Kernel.made(k.call("read", file, READS, disk -> {
            byte[] bytes = ((Reply.Data) OpenFile.read(disk, file, wanted, position)).bytes();
            return new Reply.Made(Num.of(scatter(disk.vm, job, bytes).length));
        }));
    }

    /** Fills the job's buffers in turn, and gives the bytes back. */
    private static byte[] scatter(Vm vm, BindingJob job, byte[] bytes) {
        int start = 0;
        for (Value view : job.views()) {
            int end = Math.min(bytes.length, start + size(vm, view));
            Bytes.write(vm, view, 0, Arrays.copyOfRange(bytes, start, end));
            start = end;
        }
        return bytes;
    }

    private static byte[] joined(Vm vm, BindingJob job) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        job.views().forEach(view -> all.writeBytes(Bytes.of(vm, view)));
        return all.toByteArray();
    }

    private static Value writeViews(Kernel k, BindingJob job, long position) {
        write(k, job.at(0), vm -> joined(vm, job), position);
        return Num.of(totalSize(k.vm, job));
    }

    private static void write(Kernel k, Value file, Function<Vm, byte[]> data, long position) {
        if (file instanceof Num standard) {
            StandardFiles.write(k, (int) standard.value(), data);
        } else {
            k.write((Obj) file, data, position);
        }
    }

    private static Value writeWhole(Kernel k, BindingJob job, Function<Vm, byte[]> data) {
        if (job.at(0) instanceof Str) {
            WholeFiles.closing(k, open(k, job, 2, 3), file -> k.write(file, data, OpenFile.CURRENT));
        } else {
            write(k, job.at(0), data, OpenFile.CURRENT);
        }
        return Value.UNDEFINED;
    }

    private static byte[] readWhole(Kernel k, BindingJob job) {
        if (job.at(0) instanceof Num standard) {
            return StandardFiles.read(k, (int) standard.value(), StandardInput::readToEnd);
        }
        if (job.at(0) instanceof Obj file) {
            return k.read(file, Integer.MAX_VALUE, OpenFile.CURRENT);
        }
        return readAndClose(k, k.open(job.text(0), new Flags((int) job.number(1))));
    }

    private static byte[] readAndClose(Kernel k, Obj opened) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        WholeFiles.closing(k, opened, file -> all.writeBytes(k.read(file, Integer.MAX_VALUE, OpenFile.CURRENT)));
        return all.toByteArray();
    }

    /** Node 26 reads a small file in one trip, and hands a large one back open. It gives the bytes, a descriptor and a size. */
    private static Value readOrHandBack(Kernel k, BindingJob job) {
        Supplier<Value> result = k.inOneTrip(() -> {
            Obj file = k.open(job.text(0), new Flags((int) job.number(1)));
            long size = k.fstat(file).size();
            if (size > job.number(2)) {
                return () -> k.vm.newArray(Value.UNDEFINED, Descriptors.assign(k.vm, file), Num.of(size));
            }
            byte[] bytes = readAndClose(k, file);
            return () -> k.vm.newArray(Buffers.create(k.vm, bytes), Num.of(-1), Num.of(size));
        });
        return result.get();
    }
}
