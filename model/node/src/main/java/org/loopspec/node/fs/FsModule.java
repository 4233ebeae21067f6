package org.loopspec.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Engine;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.node.lib.Promisify;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.url.UrlClass;

/** {@code node:fs} and {@code node:fs/promises}. */
public final class FsModule {
    public static final Intrinsic MODULE = Intrinsic.of("fs", FsModule::declare);
    public static final Intrinsic PROMISES = Intrinsic.of("fs.promises", FsModule::declarePromises);

    private static final Intrinsic CONSTANTS = Intrinsic.of("fs.constants", FsModule::declareConstants);
    private static final List<String> ACCESS_MODES = List.of("F_OK", "X_OK", "W_OK", "R_OK");
    private static final Native IGNORE = Native.of("", 1, (vm, args) -> {
        if (!args.get(0).isNullish()) {
            throw vm.thrown(args.get(0));
        }
        return Value.UNDEFINED;
    });

    private static final Map<Operation, Intrinsic> CALLBACK_FORMS = new ConcurrentHashMap<>();
    private static final Intrinsic PROMISED_EXISTS = Intrinsic.of(
            "fs.exists.promisified",
            d -> d.function("exists", 1, (vm, args) -> {
                Obj promise = vm.newPromise();
                callback(vm, Operation.EXISTS, List.of(args.get(0), vm.resolveFunction(promise)));
                return promise;
            }));
    private static final Intrinsic READ_RESULTS =
            Intrinsic.of("fs.read.results", d -> d.array(Str.of("bytesRead"), Str.of("buffer")));
    private static final Intrinsic WRITE_RESULTS =
            Intrinsic.of("fs.write.results", d -> d.array(Str.of("bytesWritten"), Str.of("buffer")));

    private static final Intrinsic REALPATH_SYNC = Intrinsic.of("fs.realpathSync", d -> {
        d.function("realpathSync", 2, (vm, args) -> sync(vm, Operation.REALPATH, args.list()));
        d.unmodelled("native");
    });

    /** Pristine until {@code existsSync} has given its warning. */
    private static final Intrinsic WARNED = Intrinsic.of("fs.existsSync.warned", d -> {});

    private FsModule() {}

    /** Some tell {@code util.promisify} what their callback gets. */
    private static Intrinsic callbackForm(Operation operation) {
        return Intrinsic.of("fs.".concat(operation.title), d -> {
            d.function(operation.title, 2, (vm, args) -> callback(vm, operation, settled(vm, operation, args)))
                    .passingFrom(0);
            switch (operation) {
                case EXISTS -> d.value(Promisify.CUSTOM, d.intrinsic(PROMISED_EXISTS));
                case READ -> d.value(Promisify.RESULT_NAMES, d.intrinsic(READ_RESULTS));
                case WRITE -> d.value(Promisify.RESULT_NAMES, d.intrinsic(WRITE_RESULTS));
                case REALPATH -> d.unmodelled("native");
                default -> {}
            }
        });
    }

    private static List<Value> settled(Vm vm, Operation operation, Args args) {
        boolean isOnWholeFile = operation == Operation.READ_FILE
                || operation == Operation.WRITE_FILE
                || operation == Operation.APPEND_FILE;
        return Descriptors.settled(vm, args, operation.takesDescriptor() || isOnWholeFile)
                .list();
    }

    private static void declare(Declaration d) {
        d.enumerable();
        for (Operation operation : Operation.values()) {
            int since = operation == Operation.RM ? 14 : 0;
            d.value(operation.title, CALLBACK_FORMS.computeIfAbsent(operation, FsModule::callbackForm))
                    .since(since);
            d.method(operation.title + "Sync", 1, (vm, args) -> sync(vm, operation, settled(vm, operation, args)))
                    .passingFrom(0)
                    .since(since);
        }
        d.value("realpathSync", REALPATH_SYNC);
        d.value("Stats", FileStatus.STATS);
        d.value("Dirent", FileStatus.DIRENT);
        d.value("constants", CONSTANTS);
        d.value("promises", PROMISES);
        if (!d.engine().since(25)) {
            declareAccessModes(d);
        }
        for (String name : lacking(d.engine())) {
            d.unmodelled(name, name + "Sync");
        }
        d.unmodelled(
                "fchmod",
                "fchmodSync",
                "fchown",
                "fchownSync",
                "futimes",
                "futimesSync",
                "createReadStream",
                "createWriteStream",
                "ReadStream",
                "WriteStream",
                "FileReadStream",
                "FileWriteStream",
                "watch",
                "watchFile",
                "unwatchFile",
                "_toUnixTimestamp");
        if (d.engine().since(20)) {
            d.unmodelled("Dir", "openAsBlob", "readv", "readvSync", "writev", "writevSync");
        }
        if (d.engine().since(24)) {
            d.unmodelled("Utf8Stream", "mkdtempDisposableSync");
        }
        if (d.engine().since(26)) {
            d.unmodelled("openAsBlobSync");
        }
    }

    private static void declarePromises(Declaration d) {
        d.enumerable();
        for (Operation operation : Operation.values()) {
            if (!operation.takesDescriptor() && operation != Operation.EXISTS) {
                d.method(operation.title, 1, (vm, args) -> promise(vm, operation, args.list()))
                        .since(operation == Operation.RM ? 14 : 0);
            }
        }
        d.value("constants", CONSTANTS).since(18);
        d.unmodelled(lacking(d.engine()).toArray(new String[0]));
        if (d.engine().since(20)) {
            d.unmodelled("watch");
        }
        if (d.engine().since(24)) {
            d.unmodelled("mkdtempDisposable");
        }
    }

    /** The operations that have all three styles and are not modelled. */
    private static List<String> lacking(Engine engine) {
        List<String> names =
                new ArrayList<>(List.of("chmod", "chown", "lchmod", "lchown", "link", "readlink", "symlink", "utimes"));
        if (engine.since(20)) {
            names.addAll(List.of("cp", "lutimes", "opendir", "statfs"));
        }
        if (engine.since(22)) {
            names.add("glob");
        }
        return names;
    }

    private static void declareConstants(Declaration d) {
        d.inherits(null);
        d.enumerable();
        declareAccessModes(d);
        d.value("O_RDONLY", Num.of(0));
        d.value("O_WRONLY", Num.of(Flags.O_WRONLY));
        d.value("O_RDWR", Num.of(Flags.O_RDWR));
        d.value("O_CREAT", Num.of(Flags.O_CREAT));
        d.value("O_EXCL", Num.of(Flags.O_EXCL));
        d.value("O_TRUNC", Num.of(Flags.O_TRUNC));
        d.value("O_APPEND", Num.of(Flags.O_APPEND));
        d.value("COPYFILE_EXCL", Num.of(1));
        d.unmodelled(("O_NOCTTY O_DIRECTORY O_NOATIME O_NOFOLLOW O_SYNC O_DSYNC O_DIRECT O_NONBLOCK COPYFILE_FICLONE"
                        + " COPYFILE_FICLONE_FORCE S_IFMT S_IFREG S_IFDIR S_IFCHR S_IFBLK S_IFIFO S_IFLNK S_IFSOCK S_IRWXU"
                        + " S_IRUSR S_IWUSR S_IXUSR S_IRWXG S_IRGRP S_IWGRP S_IXGRP S_IRWXO S_IROTH S_IWOTH S_IXOTH")
                .split(" "));
    }

    private static void declareAccessModes(Declaration d) {
        for (int i = 0; i < ACCESS_MODES.size(); i++) {
            d.value(ACCESS_MODES.get(i), Num.of(1 << i >> 1));
        }
    }

    private static Value sync(Vm vm, Operation operation, List<Value> given) {
        boolean writes =
                operation == Operation.WRITE || operation == Operation.WRITE_FILE || operation == Operation.APPEND_FILE;
        if (writes
                && given.size() == 2
                && given.get(0) instanceof Num fd
                && (fd.value() == 1 || fd.value() == 2)
                && (given.get(1) instanceof Str || Bytes.isView(vm, given.get(1)))) {
            byte[] bytes =
                    given.get(1) instanceof Str text ? Encoding.UTF8.encode(text.text()) : Bytes.of(vm, given.get(1));
            Embedding.of(vm)
                    .print(fd.value() == 1 ? Event.Output.STDOUT : Event.Output.STDERR, Encoding.UTF8.decode(bytes));
            return operation == Operation.WRITE ? Num.of(bytes.length) : Value.UNDEFINED;
        }
        Operands operands = operandsUnlessMissing(vm, operation, given);
        if (operands == null) {
            warnOfWrongType(vm, given.isEmpty() ? Value.UNDEFINED : given.get(0));
            return Value.FALSE;
        }
        List<Value> results = new ModuleJob(operation, Style.SYNC, operands).runNow(vm);
        return results.isEmpty() ? Value.UNDEFINED : results.get(0);
    }

    private static Value callback(Vm vm, Operation operation, List<Value> given) {
        int last = given.size() - 1;
        while (last > 0 && !vm.isCallable(given.get(last))) {
            last--;
        }
        Obj callback;
        if (last > 0) {
            Plain.require(
                    vm,
                    given.subList(last + 1, given.size()).stream().allMatch(Value::isUndefined)
                            && given.subList(1, last).stream().noneMatch(vm::isCallable),
                    "fs." + operation.title);
            callback = (Obj) given.get(last);
        } else if (operation == Operation.CLOSE
                && given.stream().skip(1).allMatch(Value::isUndefined)
                && vm.engine().since(20)) {
            callback = vm.closure(IGNORE);
        } else if (vm.engine().since(20)) {
            requireOtherwiseRight(vm, operation, given);
            throw NodeErrors.invalidArgType(vm, "cb", "of type function", Value.UNDEFINED);
        } else {
            throw NodeErrors.typeError(vm, "ERR_INVALID_CALLBACK", "Callback must be a function");
        }
        Operands operands = operandsUnlessMissing(vm, operation, last > 0 ? given.subList(0, last) : given);
        if (operands == null) {
            vm.call(callback, Value.UNDEFINED, Value.FALSE);
        } else {
            AsyncOperation.start(vm, new ModuleJob(operation, Style.CALLBACK, operands), callback);
        }
        return Value.UNDEFINED;
    }

    /** Since Node 24, the first {@code existsSync} of what is no kind of path gives a warning. */
    private static void warnOfWrongType(Vm vm, Value path) {
        boolean isKindOfPath = path instanceof Str || Bytes.isView(vm, path) || UrlClass.urlOf(vm, path) != null;
        if (vm.engine().since(24) && !isKindOfPath && vm.isPristine(WARNED)) {
            vm.tryPreventExtensions(vm.intrinsic(WARNED));
            Obj warning = vm.newError(ErrorType.ERROR, "Passing invalid argument types to fs.existsSync is deprecated");
            vm.define(warning, "name", Str.of("DeprecationWarning"));
            vm.define(warning, "code", Str.of("DEP0187"));
            Embedding.of(vm).emitWarning(warning);
        }
    }

    /** Which of two wrong arguments Node complains of differs from one operation to the next. */
    private static void requireOtherwiseRight(Vm vm, Operation operation, List<Value> given) {
        try {
            operandsUnlessMissing(vm, operation, given);
        } catch (Thrown thrown) {
            throw vm.notModelled("fs." + operation.title + " with two wrong arguments");
        }
    }

    /** {@code exists} takes a bad path for a missing file. */
    private static @Nullable Operands operandsUnlessMissing(Vm vm, Operation operation, List<Value> given) {
        try {
            return Signature.read(vm, operation, given);
        } catch (Thrown thrown) {
            if (operation != Operation.EXISTS) {
                throw thrown;
            }

            return null;
        }
    }

    static Obj promise(Vm vm, Operation operation, List<Value> given) {
        Operands operands;
        try {
            operands = Signature.read(vm, operation, given);
        } catch (Thrown thrown) {
            if (operation == Operation.WRITE_FILE
                    || operation == Operation.APPEND_FILE
                    || operation == Operation.TRUNCATE
                    || (operation == Operation.READ_FILE && given.size() > 1)) {
                throw vm.notModelled("a wrong argument of fs.promises." + operation.title);
            }
            Obj rejected = vm.rejectedPromise(thrown.value());
            // A whole file's path is checked by an open that is awaited.
            boolean awaited = operation == Operation.READ_FILE && !vm.engine().since(26);
            return awaited ? vm.then(rejected, Value.UNDEFINED, Value.UNDEFINED) : rejected;
        }
        Obj promise = vm.newPromise();
        AsyncOperation.start(vm, new ModuleJob(operation, Style.PROMISE, operands), promise);
        return promise;
    }
}
