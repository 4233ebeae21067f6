package org.loopspec.node.fs;

import java.util.List;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.fs.Operands.Switch;

/**
 * The operations of {@code fs}, each as the system calls that Node makes for it. Until its last call has been
 * answered, an operation must do nothing else, because an {@link AsyncOperation} runs it many times.
 */
enum Operation {
    ACCESS("access"),
    APPEND_FILE("appendFile"),
    CLOSE("close"),
    COPY_FILE("copyFile"),
    EXISTS("exists"),
    FDATASYNC("fdatasync"),
    FSTAT("fstat"),
    FSYNC("fsync"),
    FTRUNCATE("ftruncate"),
    LSTAT("lstat"),
    MKDIR("mkdir"),
    MKDTEMP("mkdtemp"),
    OPEN("open"),
    READ("read"),
    READDIR("readdir"),
    READ_FILE("readFile"),
    REALPATH("realpath"),
    RENAME("rename"),
    RM("rm"),
    RMDIR("rmdir"),
    STAT("stat"),
    TRUNCATE("truncate"),
    UNLINK("unlink"),
    WRITE("write"),
    WRITE_FILE("writeFile");

    final String title;

    Operation(String title) {
        this.title = title;
    }

    /** Gives the values that a callback gets after the error. */
    List<Value> run(Kernel k, Operands o) {
        switch (this) {
            case ACCESS -> k.stat("access", o.path);
            case APPEND_FILE, WRITE_FILE -> WholeFiles.write(k, o);
            case CLOSE -> k.close(o.file());
            case COPY_FILE -> k.copyfile(o.path, o.destination, o.has(Switch.EXCLUSIVE));
            case FDATASYNC, FSYNC -> k.sync(title, o.file());
            case FTRUNCATE -> k.ftruncate(o.file(), o.length);
            case RENAME -> k.rename(o.path, o.destination);
            case RM -> Folders.remove(k, o);
            case RMDIR -> k.rmdir(o.path);
            case TRUNCATE -> WholeFiles.truncate(k, o);
            case UNLINK -> k.unlink(o.path);
            case MKDIR -> {
                return Folders.make(k, o.path, Kernel.FOLDER_MODE, o.has(Switch.RECURSIVE));
            }
            case READ -> {
                return List.of(k.readInto(o.file(), o.buffer, (int) o.offset, o.length, o.position), o.buffer);
            }
            case WRITE -> {
                k.write(o.file(), vm -> o.bytes(vm, 0, o.length), o.position);
                return List.of(Num.of(o.length), o.buffer);
            }
            default -> {
                return List.of(ask(k, o));
            }
        }
        return List.of();
    }

    private Value ask(Kernel k, Operands o) {
        return switch (this) {
            case EXISTS -> exists(k, o);
            case FSTAT -> FileStatus.stats(k.vm, k.fstat(o.file()));
            case MKDTEMP -> k.mkdtemp(o.path);
            case OPEN -> {
                Obj file = k.open(o.path, o.flags);
                yield k.style == Style.PROMISE ? FileHandles.create(k.vm, file) : Descriptors.assign(k.vm, file);
            }
            case READDIR -> Folders.read(k, o);
            case READ_FILE -> WholeFiles.read(k, o);
            case REALPATH -> Folders.realPath(k, o);
            default -> stat(k, o);
        };
    }

    private static Value exists(Kernel k, Operands o) {
        try {
            k.stat("access", o.path);
            return Value.TRUE;
        } catch (Failure failure) {
            return Value.FALSE;
        }
    }

    private Value stat(Kernel k, Operands o) {
        try {
            return FileStatus.stats(k.vm, k.stat(title, o.path));
        } catch (Failure failure) {
            if (o.has(Switch.LENIENT) && k.style == Style.SYNC) {
                return Value.UNDEFINED;
            }
            throw failure;
        }
    }

    /** What the promise is fulfilled with. */
    Value resolution(Vm vm, List<Value> results) {
        if (this != READ && this != WRITE) {
            return results.isEmpty() ? Value.UNDEFINED : results.get(0);
        }
        Obj transfer = vm.engine().since(20) ? vm.create(null, null) : vm.newObject();
        vm.define(transfer, this == READ ? "bytesRead" : "bytesWritten", results.get(0));
        vm.define(transfer, "buffer", results.get(1));
        return transfer;
    }

    boolean takesSeveralTrips() {
        return this == READ_FILE || this == WRITE_FILE || this == APPEND_FILE || this == TRUNCATE || this == RM;
    }

    boolean takesDescriptor() {
        return switch (this) {
            case CLOSE, FDATASYNC, FSTAT, FSYNC, FTRUNCATE, READ, WRITE -> true;
            default -> false;
        };
    }
}
