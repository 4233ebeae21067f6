package org.loopspec.node.fs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.primitive.SymbolBuiltins;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.Opaque;

/** {@code FileHandle}, which closes only once the operations on it have ended (lib/internal/fs/promises.js). */
final class FileHandles {
    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "FileHandle",
            d -> d.constructor("FileHandle", 1, FileHandles.PROTOTYPE, (vm, args) -> {
                throw vm.notModelled("new FileHandle");
            }));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("FileHandle.prototype", FileHandles::declare);

    private static final Num NONE = Num.of(-1);
    private static final Native RELEASE = Native.of("", 1, (vm, args) -> {
        use(vm, args.capturedObject(0), -1);
        if (args.captured(1).equals(Value.FALSE)) {
            throw vm.thrown(args.get(0));
        }
        return args.get(0);
    });

    /**
     * The slots of a handle.
     *
     * @param number the descriptor, or -1 once it is being closed
     * @param users the operations in flight, and one more until it is asked to close
     * @param closed the promise of its closing
     */
    private record Handle(
            Obj file, Value number, int users, @Nullable Obj closed) implements Slots {
        boolean isClosing() {
            return number.equals(NONE);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(file);
            tracer.value(number);
            tracer.integer(users);
            tracer.value(closed);
        }
    }

    private FileHandles() {}

    private static void declare(Declaration d) {
        d.instancesOf(CONSTRUCTOR);
        if (d.engine().since(20)) {
            d.inherits(EventEmitter.PROTOTYPE);
            d.unmodelled("readv", "writev", "readLines", "readableWebStream", "createReadStream", "createWriteStream");
        }
        d.getter("fd", (vm, args) -> vm.require(args.thisValue(), Handle.class, "fd").number);
        declare(d, "appendFile", Operation.APPEND_FILE);
        declare(d, "datasync", Operation.FDATASYNC);
        declare(d, "sync", Operation.FSYNC);
        declare(d, "read", Operation.READ);
        declare(d, "readFile", Operation.READ_FILE);
        declare(d, "stat", Operation.FSTAT);
        declare(d, "truncate", Operation.FTRUNCATE);
        declare(d, "write", Operation.WRITE);
        declare(d, "writeFile", Operation.WRITE_FILE);
        d.method(SymbolBuiltins.asyncDispose(d.engine()), 0, (vm, args) -> {
                    throw vm.notModelled("disposing of a FileHandle");
                })
                .since(20);
        d.method("close", 0, FileHandles::close);
        Opaque.refusePrinting(d, "FileHandle");
        d.unmodelled("chmod", "chown", "utimes", "getAsyncId");
    }

    private static void declare(Declaration d, String name, Operation operation) {
        d.method(name, 0, (vm, args) -> {
            Handle handle = vm.require(args.thisValue(), Handle.class, name);
            if (handle.isClosing() && vm.engine().since(20)) {
                Obj error = vm.newError(ErrorType.ERROR, "file closed");
                vm.define(error, "code", Str.of(Errno.EBADF.name()));
                vm.define(error, "syscall", Str.of(operation.title));
                return vm.rejectedPromise(error);
            }
            Obj object = (Obj) args.thisValue();
            List<Value> given = new ArrayList<>(args.list());
            given.add(0, object);
            Obj done = FsModule.promise(vm, operation, given);
            if (!vm.engine().since(20)) {
                return done;
            }
            use(vm, object, 1);
            return vm.then(done, vm.closure(RELEASE, object, Value.TRUE), vm.closure(RELEASE, object, Value.FALSE));
        });
    }

    static Obj create(Vm vm, Obj file) {
        return EventEmitter.create(vm, PROTOTYPE, new Handle(file, Descriptors.assign(vm, file), 1, null));
    }

    static @Nullable Obj fileOf(Vm vm, Value value) {
        Handle handle = vm.slots(value, Handle.class);
        return handle == null ? null : handle.file;
    }

    private static Value close(Vm vm, Args args) {
        Handle handle = vm.require(args.thisValue(), Handle.class, "close");
        Obj object = (Obj) args.thisValue();
        if (!vm.engine().since(20)) {
            return FsModule.promise(vm, Operation.CLOSE, List.of(object));
        }
        if (handle.closed != null) {
            return handle.isClosing() ? vm.promiseResolve(Value.UNDEFINED) : handle.closed;
        }
        Obj closed = vm.newPromise();
        vm.setSlots(object, new Handle(handle.file, handle.number, handle.users, closed));
        use(vm, object, -1);
        EventEmitter.emit(vm, object, "close");
        return closed;
    }

    private static void use(Vm vm, Obj object, int change) {
        Handle handle = vm.require(object, Handle.class);
        int users = handle.users + change;
        vm.setSlots(object, new Handle(handle.file, users == 0 ? NONE : handle.number, users, handle.closed));
        if (users == 0 && handle.closed != null) {
            Operands operands = Signature.read(vm, Operation.CLOSE, List.of(object));
            AsyncOperation.start(vm, new ModuleJob(Operation.CLOSE, Style.PROMISE, operands), handle.closed);
        }
    }
}
