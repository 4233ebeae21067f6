package org.loopspec.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArraySlots;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.web.text.Utf8;

/**
 * A function of the binding that makes system calls. After its own arguments it may be given a request, or the symbol
 * that asks for a promise; with neither it is synchronous.
 *
 * @param title what a user knows it as
 * @param signature a letter for each argument: {@code p} for a path, {@code f} for a descriptor, {@code e} for either,
 *     {@code b} for a buffer that an offset and a length follow, {@code l} for a list of buffers, {@code m}
 *     for the mode of {@code access} or {@code copyFile}, {@code *} for the request, and {@code v} for any
 *     other value
 */
record BindingFunction(
        String name,
        @Untraced("the name decides it") String title,
        @Untraced("the name decides it") String signature,
        @Untraced("the name decides it") BiFunction<Kernel, BindingJob, Value> body) {

    Value call(Vm vm, Args passed) {
        Args args = Descriptors.settled(vm, passed, "fe".indexOf(signature.charAt(0)) >= 0);
        Value request = args.get(signature.indexOf('*'));
        Style style = request instanceof Symbol ? Style.PROMISE : request instanceof Obj ? Style.CALLBACK : Style.SYNC;
        BindingJob job = new BindingJob(this, style, read(vm, args));
        if (style == Style.SYNC) {
            return callNow(vm, job, args.get(signature.length()));
        }
        Obj receiver = style == Style.PROMISE ? vm.newPromise() : (Obj) request;
        AsyncOperation.start(vm, job, receiver);
        return style == Style.PROMISE ? receiver : Value.UNDEFINED;
    }

    /** A few functions are given an object in which to leave an error, and do not throw it. */
    private static Value callNow(Vm vm, BindingJob job, Value context) {
        try {
            List<Value> results = job.runNow(vm);
            return results.isEmpty() ? Value.UNDEFINED : results.get(0);
        } catch (Thrown thrown) {
            if (!(context instanceof Obj)) {
                throw thrown;
            }
            for (String field : List.of("errno", "syscall")) {
                vm.set(context, field, vm.get(thrown.value(), field));
            }
            return Value.UNDEFINED;
        }
    }

    private List<Value> read(Vm vm, Args args) {
        List<Value> arguments = new ArrayList<>();
        List<Value> views = new ArrayList<>();
        for (int i = 0; i < signature.length(); i++) {
            Value given = args.get(i);
            char letter = signature.charAt(i);
            if (letter == 'b') {
                views.add(part(vm, given, args.get(i + 1), args.get(i + 2)));
            } else if (letter == 'l') {
                views.addAll(List.of(vm.elementsOf(given)));
            }
            arguments.add(
                    switch (letter) {
                        case 'p' -> path(vm, given);
                        case 'f' -> descriptor(vm, given);
                        case 'e' -> Descriptors.isNumber(given) ? descriptor(vm, given) : path(vm, given);
                        case 'm' -> mode(vm, given);
                        case 'v' -> given;
                        default -> Value.UNDEFINED;
                    });
        }
        arguments.addAll(views);
        return List.copyOf(arguments);
    }

    private static Str path(Vm vm, Value given) {
        if (given instanceof Str text) {
            return text;
        }
        String text = Utf8.decode(Bytes.of(vm, given));
        if (text.contains("\uFFFD")) {
            throw vm.notModelled("a path that is not UTF-8");
        }
        return Str.of(text);
    }

    /** The descriptors of the standard streams stay numbers. */
    private static Value descriptor(Vm vm, Value given) {
        if (given instanceof DescriptorNumber open) {
            return open.file;
        }
        long number = Validate.integer(vm, given, "fd", 0, Integer.MAX_VALUE);
        return StandardFiles.includes(number) ? Num.of(number) : Descriptors.file(vm, number);
    }

    private Obj part(Vm vm, Value buffer, Value offset, Value length) {
        boolean hasLength = Plain.INTEGER.includes(vm, length);
        if (!hasLength && name.equals("read")) {
            throw vm.notModelled("the crash of Node on reading a length that is not an integer");
        }
        BufferView view = vm.require((Obj) buffer, BufferView.class);
        int start = offset instanceof Num ? vm.toInt32(offset) : 0;
        int count = hasLength ? vm.toInt32(length) : view.byteLength() - start;
        return vm.create(null, new TypedArraySlots(ElementType.UINT8, view.buffer(), view.byteOffset() + start, count));
    }

    /** GetValidFileMode in src/util.cc. */
    private static Value mode(Vm vm, Value given) {
        if (given.isNullish()) {
            return Num.of(0);
        }
        if (!(given instanceof Num number)) {
            throw NodeErrors.typeError(vm, "ERR_INVALID_ARG_TYPE", "mode must be int32 or null/undefined");
        }
        int mode = (int) number.value();
        if (!Double.isFinite(number.value()) || mode < 0 || mode > 7) {
            String range = Double.isFinite(number.value()) ? ": >= 0 && <= 7. Received " + mode : "";
            throw NodeErrors.error(vm, ErrorType.RANGE_ERROR, "ERR_OUT_OF_RANGE", "mode is out of range" + range);
        }
        return Num.of(mode);
    }
}
