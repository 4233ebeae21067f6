package org.loopspec.node.fs;

import static org.loopspec.node.fs.Syscall.Access.READS;
import static org.loopspec.node.fs.Syscall.Access.WRITES;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArrays;
import org.loopspec.node.system.Errno;

/** The functions of the binding that read and change the {@link Attributes} of a file. */
final class AttributeFunctions {
    private static final int DEVICE = 64771;
    private static final int BLOCK = 4096;
    private static final int SECTOR = 512;

    /** The numbers that the library takes, of which the last eight are for times. */
    private static final int FIELDS = 18;

    /** Where the owner's three permissions are in a mode. */
    private static final int OWNER_SHIFT = 6;

    private AttributeFunctions() {}

    static void declare(FsBinding.Table table) {
        table.query("stat", "pv*v", (k, job) -> stat(k, job, "stat"));
        table.query("lstat", "pv*v", (k, job) -> stat(k, job, "lstat"));
        table.query("fstat", "fv*", (k, job) -> {
            if (job.at(0) instanceof Obj file) {
                return fields(k.vm, k.fstat(file), job.flag(1));
            }
            k.idle("fstat");
            return fields(k.vm, new Reply.Status(Reply.Kind.PIPE, 0, 1, Attributes.made(k.vm, 0600, 1)), job.flag(1));
        });
        // The amounts are in loopspec/stats.js, which is told only whether they are to be BigInts.
        table.query("statfs", "pv*", (k, job) -> {
            k.stat("statfs", job.text(0));
            return Bool.of(job.flag(1));
        });
        table.command("access", "pm*", (k, job) -> {
            k.call(
                    "access",
                    job.text(0),
                    READS,
                    (disk, at) -> PathCalls.access(disk, at, (int) job.number(1) << OWNER_SHIFT));
        });
        table.query("existsSync", "exists", "p*", (k, job) -> Bool.of(kindOf(k, job) != null));
        table.query("internalModuleStat", "stat", "p*", (k, job) -> {
            Reply.Kind kind = kindOf(k, job);
            return kind == null ? Errno.status(Errno.ENOENT) : Num.of(kind == Reply.Kind.FOLDER ? 1 : 0);
        });
        table.command("chmod", "pv*", (k, job) -> change(k, job, "chmod", AttributeFunctions::chmod));
        table.command("fchmod", "fv*", (k, job) -> change(k, job, "fchmod", AttributeFunctions::chmod));
        for (String prefix : List.of("", "l", "f")) {
            String signature = prefix.equals("f") ? "fvv*" : "pvv*";
            table.command(
                    prefix + "chown",
                    signature,
                    (k, job) -> change(k, job, prefix + "chown", AttributeFunctions::chown));
            table.command(
                    prefix + "utimes",
                    signature,
                    (k, job) -> change(k, job, prefix + "utime", AttributeFunctions::utime));
        }
    }

    private interface Change {
        Attributes apply(Vm vm, BindingJob job, Attributes old);
    }

    private static void change(Kernel k, BindingJob job, String name, Change change) {
        if (job.at(0) instanceof Str path) {
            k.call(
                    name,
                    path.text(),
                    WRITES,
                    (disk, at) -> disk.inodes.change(at, old -> change.apply(disk.vm, job, old)));
        } else {
            Obj file = job.file(k.vm);
            k.call(name, file, WRITES, disk -> OpenFile.change(disk, file, old -> change.apply(disk.vm, job, old)));
        }
    }

    private static Attributes chmod(Vm vm, BindingJob job, Attributes old) {
        return old.withPermissions(vm, (int) job.number(1));
    }

    /** Only root may give a file away. An id of -1 leaves the owner or the group as it is. */
    private static Attributes chown(Vm vm, BindingJob job, Attributes old) {
        for (long id : List.of(job.number(1), job.number(2))) {
            if (id != FsBinding.USER && (int) id != -1) {
                throw new Failure(Errno.EPERM);
            }
        }
        return old.withTimes(vm, old.accessed(), old.modified());
    }

    private static Attributes utime(Vm vm, BindingJob job, Attributes old) {
        return old.withTimes(vm, stamp(vm, job.at(1)), stamp(vm, job.at(2)));
    }

    /** libuv cuts a time down to whole microseconds. */
    private static Attributes.Stamp stamp(Vm vm, Value given) {
        double seconds = vm.toNumber(given);
        long whole = (long) seconds;
        long nanos = (long) ((seconds - whole) * 1e9);
        return new Attributes.Stamp(Num.of(whole * 1e3 + (nanos - nanos % 1000) / 1e6), true);
    }

    private static Reply.@Nullable Kind kindOf(Kernel k, BindingJob job) {
        try {
            return k.stat("stat", job.text(0)).kind();
        } catch (Failure failure) {
            return null;
        }
    }

    private static Value stat(Kernel k, BindingJob job, String name) {
        try {
            return fields(k.vm, k.stat(name, job.text(0)), job.flag(1));
        } catch (Failure failure) {
            boolean isMissing = failure.errno == Errno.ENOENT
                    || (failure.errno == Errno.ENOTDIR
                            && name.equals("stat")
                            && k.vm.engine().since(22));
            if (isMissing && job.at(3).equals(Value.FALSE)) {
                return Value.UNDEFINED;
            }
            throw failure;
        }
    }

    /** The times go with the numbers, and not among them, so that loopspec/stats.js can tell when one is read. */
    private static Value fields(Vm vm, Reply.Status status, boolean big) {
        Attributes attributes = status.attributes();
        long size = status.isFolder() ? BLOCK : status.size();
        long sectors = status.kind() == Reply.Kind.LINK ? 0 : (size + BLOCK - 1) / BLOCK * (BLOCK / SECTOR);
        long mode = status.kind().format | (attributes.permissions() & 07777);
        long[] numbers = {
            DEVICE, mode, status.names(), FsBinding.USER, FsBinding.USER, 0, BLOCK, attributes.number(), size, sectors
        };
        ByteBuffer bytes = ByteBuffer.allocate(FIELDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (long number : numbers) {
            bytes.putLong(big ? number : Double.doubleToLongBits((double) number));
        }
        Obj fields = TypedArrays.create(vm, ElementType.ofClass(big ? "BigInt64Array" : "Float64Array"), bytes.array());
        Obj times = vm.newArray();
        vm.append(times, time(vm, attributes.accessed(), OriginalTime.SAMPLED));
        // The model does not note when a folder's entries change.
        vm.append(
                times, time(vm, attributes.modified(), status.isFolder() ? OriginalTime.SAMPLED : OriginalTime.STEADY));
        vm.append(times, time(vm, attributes.changed(), OriginalTime.SAMPLED));
        vm.append(times, time(vm, attributes.born(), OriginalTime.SAMPLED));
        vm.define(fields, "times", times);
        return fields;
    }

    /** A time for stats.js: its milliseconds, and whether they may be read without sampling. */
    private static Obj time(Vm vm, Attributes.Stamp stamp, OriginalTime ifOriginal) {
        return stamp.equals(Attributes.Stamp.ORIGINAL)
                ? vm.newArray(ifOriginal, Value.TRUE)
                : vm.newArray(stamp.millis(), Bool.of(stamp.isExact()));
    }
}
