package org.loopspec.node.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Stream;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.node.fs.Operands.Switch;
import org.loopspec.node.lib.UrlModule;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;

/** Reads and checks the arguments of an operation, without its callback (lib/internal/fs/utils.js). */
final class Signature {
    private static final int OWN_FILE = 0600;
    private static final int OWN_FOLDER = 0700;
    private static final int LONGEST_NAME = 255;

    private final Vm vm;
    private final List<Value> given;
    private final Operands operands = new Operands();

    private Signature(Vm vm, List<Value> given) {
        this.vm = vm;
        this.given = given;
    }

    static Operands read(Vm vm, Operation operation, List<Value> given) {
        return new Signature(vm, given).read(operation);
    }

    private Operands read(Operation operation) {
        switch (operation) {
            case READ_FILE -> {
                wholeOptions(at(1));
                wholeFlags(at(1), "r");
                pathOrDescriptor();
            }
            case WRITE_FILE -> writeWhole("w");
            case APPEND_FILE -> writeWhole("a");
            case OPEN -> {
                operands.path = path(0, "path");
                mode(at(2), OWN_FILE);
                operands.flags = at(1).isNullish() ? Flags.READ : Flags.parse(vm, at(1));
            }
            case CLOSE, FSYNC, FDATASYNC -> descriptor();
            case FSTAT -> {
                Plain.OPTIONS.require(vm, at(1), "fs.fstat");
                descriptor();
            }
            case READ -> readInto();
            case WRITE -> writeFrom();
            case FTRUNCATE -> descriptor().length = size(at(1));
            case TRUNCATE -> {
                operands.path = path(0, "path");
                operands.length = size(at(1));
            }
            case RENAME -> pair("oldPath", "newPath");
            case COPY_FILE -> {
                pair("src", "dest");
                refuse(!at(2).isNullish() && !isInteger(at(2), 0, 3), "this mode of copyFile");
                set(Switch.EXCLUSIVE, (vm.toInt32(at(2)) & 1) != 0);
            }
            case MKDTEMP -> {
                operands.path = path(0, "prefix");
                textual(at(1));
            }
            default -> onPath(operation);
        }
        if (operation == Operation.STAT || operation == Operation.LSTAT || operation == Operation.FSTAT) {
            refuse(vm.toBoolean(option(at(1), "bigint")), "the option bigint");
        }
        return operands;
    }

    private void onPath(Operation operation) {
        Value options = at(1);
        if (operation == Operation.READDIR || operation == Operation.REALPATH) {
            textual(options);
        }
        operands.path = path(0, "path");
        set(Switch.RECURSIVE, flag(options, "recursive"));
        set(Switch.WITH_TYPES, vm.toBoolean(option(options, "withFileTypes")));
        set(
                Switch.LENIENT,
                vm.engine().since(20)
                        && (operation == Operation.RM
                                ? flag(options, "force")
                                : option(options, "throwIfNoEntry").equals(Value.FALSE)));
        switch (operation) {
            case ACCESS ->
                refuse(
                        !options.isNullish() && !(isInteger(options, 0, 7) && (vm.toInt32(options) & 1) == 0),
                        "this mode of access");
            case MKDIR -> {
                refuse(option(options, "mode").equals(Value.NULL), "this mode");
                mode(options instanceof Obj ? option(options, "mode") : options, OWN_FOLDER);
            }
            case RM, RMDIR, STAT, LSTAT -> {
                refuse(
                        !options.isUndefined() && !Plain.OPTIONS.includes(vm, options),
                        "options that are not an object");
                refuse(operation == Operation.RMDIR && operands.has(Switch.RECURSIVE), "the option recursive of rmdir");
                for (String name : List.of("force", "recursive", "maxRetries", "retryDelay")) {
                    refuse(
                            options instanceof Obj object
                                    && vm.has(object, name)
                                    && vm.get(object, name).isUndefined(),
                            "an option " + name + " that is undefined");
                }
                for (String name : List.of("maxRetries", "retryDelay")) {
                    Value count = option(options, name);
                    refuse(!count.isUndefined() && !isInteger(count, 0, Integer.MAX_VALUE), "this " + name);
                }
            }
            default -> {}
        }
    }

    /** Names are given as strings only. */
    private void textual(Value options) {
        Value encoding = options instanceof Obj ? option(options, "encoding") : options;
        refuse(
                !encoding.isNullish() && !(encoding instanceof Str name && Encoding.find(name.text()) == Encoding.UTF8),
                "this encoding of names");
    }

    private void pair(String first, String second) {
        operands.path = path(0, first);
        operands.destination = path(1, second);
    }

    private void wholeOptions(Value options) {
        if (!options.isNullish() && !(options instanceof Str) && !(options instanceof Obj)) {
            throw NodeErrors.invalidArgType(vm, "options", "one of type string or object", options);
        }
        Value encoding = options instanceof Str ? options : option(options, "encoding");
        if (vm.toBoolean(encoding) && !encoding.equals(Str.of("buffer"))) {
            operands.encoding = encoding(encoding);
        }
        operands.signal =
                vm.engine().since(20) ? Validate.abortSignal(vm, option(options, "signal"), "options.signal") : null;
        set(Switch.ABORTED, operands.isAborted(vm));
        set(Switch.FLUSH, vm.engine().since(20) && flag(options, "flush"));
        mode(option(options, "mode"), OWN_FILE);
        refuse(operands.has(Switch.ABORTED) && !(at(0) instanceof Str), "an aborted signal without a path");
    }

    private void wholeFlags(Value options, String defaultFlag) {
        Value flag = option(options, "flag");
        refuse(!flag.isNullish() && !vm.toBoolean(flag), "this flag");
        operands.flags = Flags.parse(vm, flag.isNullish() ? Str.of(defaultFlag) : flag);
    }

    private void pathOrDescriptor() {
        if (Descriptors.isNumber(at(0)) || FileHandles.fileOf(vm, at(0)) != null) {
            descriptor();
        } else {
            operands.path = path(0, "path");
        }
    }

    private void writeWhole(String defaultFlag) {
        wholeOptions(at(2));
        data(vm.engine().since(20) || Bytes.isView(vm, at(1)) ? at(1) : vm.toStr(at(1)), "data");
        pathOrDescriptor();
        wholeFlags(at(2), defaultFlag);
    }

    private void data(Value data, String name) {
        if (data instanceof Str text) {
            operands.data = (operands.encoding == null ? Encoding.UTF8 : operands.encoding).encode(text.text());
            operands.length = operands.data.length;
        } else if (Bytes.isView(vm, data)) {
            operands.buffer = data;
            operands.length = bufferSize();
        } else {
            refuse(
                    data instanceof Obj object
                            && (vm.has(object, Symbol.ITERATOR) || vm.has(object, Symbol.ASYNC_ITERATOR)),
                    "writing an iterable");
            throw NodeErrors.invalidArgType(
                    vm, name, "of type string or an instance of Buffer, TypedArray, or DataView", data);
        }
    }

    private int bufferSize() {
        BufferView view = vm.require((Obj) operands.buffer, BufferView.class);
        return view.isDetached(vm) ? 0 : view.byteLength();
    }

    private void readInto() {
        descriptor();
        boolean positional = Bytes.isView(vm, at(1));
        refuse(!positional && given.size() > 2, "reading into what is not a buffer");
        operands.buffer = positional ? at(1) : option(at(1), "buffer");
        if (operands.buffer.isUndefined() && (at(1).isNullish() || at(1) instanceof Obj)) {
            operands.buffer = Buffers.create(vm, new byte[16384]);
        }
        if (!Bytes.isView(vm, operands.buffer)) {
            throw NodeErrors.invalidArgType(vm, "buffer", "an instance of Buffer, TypedArray, or DataView", at(1));
        }
        refuse(
                positional && given.size() > 2 && !(at(2) instanceof Obj) && at(3).isNullish(),
                "an offset without a length");
        span(bufferSize(), positional ? at(2) : at(1));
        refuse(operands.length == 0, "reading no bytes");
    }

    private void writeFrom() {
        descriptor().buffer = at(1);
        if (at(1) instanceof Str) {
            operands.encoding = at(3) instanceof Str name ? Encoding.find(name.text()) : null;
            refuse(
                    !at(3).isUndefined() && (operands.encoding == null || operands.encoding == Encoding.HEX),
                    "writing text in this encoding");
            data(at(1), "buffer");
            operands.position = position(at(2));
        } else {
            data(at(1), "buffer");
            span(bufferSize(), at(2));
            refuse(bufferSize() == 0, "writing no bytes");
        }
    }

    /** The offset, length and position, which come in an object or else one after another. */
    private void span(int size, Value first) {
        boolean named = first instanceof Obj;
        Value offset = named ? option(first, "offset") : first;
        Value length = named ? option(first, "length") : at(3);
        refuse(!length.isNullish() && !Plain.INTEGER.includes(vm, length), "this length");
        refuse(named && (!Plain.OPTIONS.includes(vm, first) || length.equals(Value.NULL)), "these options");
        refuse((named || first.equals(Value.NULL)) && given.size() > 3, "arguments after the options");
        refuse(!offset.isNullish() && !isInteger(offset, 0, size), "this offset");
        operands.offset = vm.toInt32(offset);
        long room = size - operands.offset;
        refuse(!length.isNullish() && !isInteger(length, 0, room), "this length");
        operands.length = length.isNullish() ? room : vm.toInt32(length);
        operands.position = position(named ? option(first, "position") : at(4));
    }

    private long position(Value position) {
        if (position.isNullish()) {
            return OpenFile.CURRENT;
        }
        refuse(!isInteger(position, OpenFile.CURRENT, Num.MAX_SAFE_INTEGER), "this position");
        return (long) vm.toNumber(position);
    }

    private static boolean isInteger(Value value, long least, long most) {
        return value instanceof Num number
                && number.value() == Math.rint(number.value())
                && number.value() >= least
                && number.value() <= most;
    }

    /** Permissions are not kept, which is the same as long as the owner may do everything. */
    private void mode(Value mode, int needed) {
        refuse(!mode.isNullish() && !(isInteger(mode, 0, 0777) && (vm.toInt32(mode) & needed) == needed), "this mode");
    }

    /** Which operations check a switch, and which convert it, differs between releases. */
    private boolean flag(Value options, String name) {
        Value flag = option(options, name);
        refuse(!flag.isUndefined() && !(flag instanceof Bool), "an option " + name + " that is not a Boolean");
        return vm.toBoolean(flag);
    }

    private long size(Value length) {
        return length.isUndefined()
                ? 0
                : Math.max(0, Validate.integer(vm, length, "len", -Num.MAX_SAFE_INTEGER, Num.MAX_SAFE_INTEGER));
    }

    private Encoding encoding(Value name) {
        Encoding encoding = name instanceof Str text ? Encoding.find(text.text()) : null;
        if (encoding == null) {
            throw NodeErrors.invalidArgValue(vm, "encoding", "is invalid encoding", name);
        }
        return encoding;
    }

    private Operands descriptor() {
        Obj file = at(0) instanceof DescriptorNumber open ? open.file : FileHandles.fileOf(vm, at(0));
        operands.file =
                file != null ? file : Descriptors.file(vm, Validate.integer(vm, at(0), "fd", 0, Integer.MAX_VALUE));
        return operands;
    }

    private String path(int position, String name) {
        Value value = at(position);
        String path;
        if (value instanceof Str text) {
            path = text.text();
        } else if (Bytes.isView(vm, value)) {
            path = new String(Bytes.of(vm, value), UTF_8);
        } else if (value instanceof Obj url && vm.has(url, "href") && vm.has(url, "protocol")) {
            path = UrlModule.toPath(vm, url);
        } else {
            throw NodeErrors.invalidArgType(vm, name, "of type string or an instance of Buffer or URL", value);
        }
        if (path.indexOf('\0') >= 0) {
            throw NodeErrors.invalidArgValue(
                    vm, name, "must be a string, Uint8Array, or URL without null bytes", value);
        }
        refuse(
                path.length() > LONGEST_NAME
                        && Stream.of(path.split("/", -1)).anyMatch(part -> part.length() > LONGEST_NAME),
                "so long a name");
        return path;
    }

    private Value at(int position) {
        return position < given.size() ? given.get(position) : Value.UNDEFINED;
    }

    private Value option(Value options, String name) {
        return options instanceof Obj ? vm.get(options, name) : Value.UNDEFINED;
    }

    private void set(Switch option, boolean on) {
        if (on) {
            operands.switches.add(option);
        }
    }

    private void refuse(boolean used, String what) {
        if (used) {
            throw vm.notModelled(what + " in fs");
        }
    }
}
