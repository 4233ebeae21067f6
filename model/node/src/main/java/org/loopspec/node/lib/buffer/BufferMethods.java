package org.loopspec.node.lib.buffer;

import java.util.Arrays;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArraySlots;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.CustomInspection;

/** The methods of a {@code Buffer}, other than those that read and write numbers. */
final class BufferMethods {
    private static final String NAME = "a method of Buffer";
    private static final int MOST_SHOWN = 50;

    private BufferMethods() {}

    static void declare(Declaration d) {
        d.inherits(ElementType.UINT8.prototype());
        d.instancesOf(Buffers.CONSTRUCTOR);
        d.getter("buffer", (vm, args) -> Buffers.located(vm, args).buffer());
        d.getter("byteOffset", (vm, args) -> Num.of(Buffers.located(vm, args).byteOffset()));
        d.enumerable();
        BufferNumbers.declare(d);
        d.method("copy", 4, BufferMethods::copy);
        d.method("toString", 3, BufferMethods::toText).alias("toLocaleString");
        d.method(
                "equals",
                1,
                (vm, args) -> Bool.of(Arrays.equals(
                        bytes(vm, args),
                        Buffers.view(vm, args.get(0), "otherBuffer").bytes(vm))));
        d.method("inspect", 2, (vm, args) -> Str.of("<Buffer " + Bytes.preview(bytes(vm, args), MOST_SHOWN) + ">"))
                .alias(CustomInspection.KEY);
        d.method("compare", 5, BufferMethods::compare);
        d.method("indexOf", 3, (vm, args) -> Num.of(search(vm, args, true)));
        d.method("lastIndexOf", 3, (vm, args) -> Num.of(search(vm, args, false)));
        d.method("includes", 3, (vm, args) -> Bool.of(search(vm, args, true) >= 0));
        d.method("fill", 4, BufferMethods::fill);
        d.method("write", 4, BufferMethods::write);
        d.method("toJSON", 0, (vm, args) -> {
            Obj json = vm.newObject();
            vm.define(json, "type", Str.of("Buffer"));
            vm.define(json, "data", vm.newArray(vm.elementsOf(args.thisValue())));
            return json;
        });
        d.method("slice", 2, (vm, args) -> vm.invoke(args.thisValue(), "subarray", args.get(0), args.get(1)));
        d.unmodelled("swap16", "swap32", "swap64", "parent", "offset");
        for (String encoding : List.of("ascii", "base64", "base64url", "latin1", "hex", "ucs2", "utf8")) {
            d.unmodelled(encoding.concat("Slice"), encoding.concat("Write"));
        }
    }

    static TypedArraySlots self(Vm vm, Args args) {
        return Buffers.view(vm, args.thisValue(), "this");
    }

    private static byte[] bytes(Vm vm, Args args) {
        return self(vm, args).bytes(vm);
    }

    private static int clamp(Vm vm, Value position, int otherwise, int length) {
        return Plain.COUNT.require(vm, position, NAME).isUndefined()
                ? otherwise
                : Math.min(length, vm.toInt32(position));
    }

    private static byte[] range(Vm vm, TypedArraySlots view, Value start, Value end) {
        int length = view.length(vm);
        int from = clamp(vm, start, 0, length);
        return view.bytes(vm, from, Math.max(0, clamp(vm, end, length, length) - from));
    }

    private static Value toText(Vm vm, Args args) {
        TypedArraySlots view = self(vm, args);
        int length = view.length(vm);
        int from = clamp(vm, args.get(1), 0, length);
        int to = clamp(vm, args.get(2), length, length);
        if (to <= from) {
            return Str.EMPTY;
        }
        Plain.TEXT.require(vm, args.get(0), NAME);
        return Buffers.text(vm, view, from, to, Encoding.named(vm, args.get(0)));
    }

    private static Value compare(Vm vm, Args args) {
        TypedArraySlots source = self(vm, args);
        TypedArraySlots target = Buffers.view(vm, args.get(0), "target");
        Plain.require(
                vm,
                clamp(vm, args.get(2), 0, Integer.MAX_VALUE) <= target.length(vm)
                        && clamp(vm, args.get(4), 0, Integer.MAX_VALUE) <= source.length(vm),
                NAME);
        return Buffers.compare(
                range(vm, source, args.get(3), args.get(4)), range(vm, target, args.get(1), args.get(2)));
    }

    private static Value copy(Vm vm, Args args) {
        TypedArraySlots target = Buffers.view(vm, args.get(0), "target");
        TypedArraySlots source = self(vm, args);
        int from = clamp(vm, args.get(2), 0, Integer.MAX_VALUE);
        int to = clamp(vm, args.get(3), source.length(vm), source.length(vm));
        Plain.require(vm, from <= source.length(vm), NAME);
        int at = clamp(vm, args.get(1), 0, target.length(vm));
        int count = Math.max(0, Math.min(to - from, target.length(vm) - at));
        source.copy(vm, from, count, target, at);
        return Num.of(count);
    }

    /** Refuses all but some numbers of a kind and then perhaps an encoding, after the first argument. */
    private static void requirePlain(Vm vm, Args args, int mostNumbers, Plain kind) {
        int numbers = 0;
        while (numbers < mostNumbers && kind.includes(vm, args.get(1 + numbers))) {
            numbers++;
        }
        Plain.TEXT.require(vm, args.get(1 + numbers), NAME);
        Plain.require(vm, Arrays.stream(args.from(2 + numbers)).allMatch(Value::isUndefined), NAME);
    }

    /** The encoding comes after up to two optional numbers. */
    private static Encoding encoding(Vm vm, Args args) {
        return Encoding.named(
                vm,
                Arrays.stream(args.from(1))
                        .filter(Str.class::isInstance)
                        .findFirst()
                        .orElse(Value.UNDEFINED));
    }

    private static int position(Vm vm, Value given, String name, int otherwise, int length) {
        return given.isUndefined() || given instanceof Str
                ? otherwise
                : (int) Validate.integer(vm, given, name, 0, length);
    }

    private static byte[] pattern(Vm vm, Args args) {
        if (args.get(0) instanceof Str text) {
            return encoding(vm, args).encode(text.text());
        }
        return args.get(0) instanceof Obj
                ? Buffers.view(vm, args.get(0), "value").bytes(vm)
                : new byte[] {(byte) vm.toInt32(args.get(0))};
    }

    private static int search(Vm vm, Args args, boolean forwards) {
        requirePlain(vm, args, 1, Plain.INTEGER);
        if (!(args.get(0) instanceof Num || args.get(0) instanceof Str || args.get(0) instanceof Obj)) {
            throw NodeErrors.invalidArgType(
                    vm, "value", "one of type number or string or an instance of Buffer or Uint8Array", args.get(0));
        }
        String haystack = Encoding.LATIN1.decode(bytes(vm, args));
        String needle = Encoding.LATIN1.decode(pattern(vm, args));
        int start = forwards ? 0 : haystack.length();
        if (args.get(1) instanceof Num offset) {
            start = (int) offset.value() + (offset.value() < 0 ? haystack.length() : 0);
        }
        return forwards ? haystack.indexOf(needle, start) : haystack.lastIndexOf(needle, start);
    }

    private static Value fill(Vm vm, Args args) {
        requirePlain(vm, args, 2, Plain.COUNT);
        Plain.require(
                vm, args.get(0) instanceof Str || Arrays.stream(args.from(1)).noneMatch(Str.class::isInstance), NAME);
        int length = self(vm, args).length(vm);
        int from = position(vm, args.get(1), "offset", 0, length);
        byte[] filling = new byte[Math.max(0, position(vm, args.get(2), "end", length, length) - from)];
        byte[] pattern = pattern(vm, args);
        Plain.require(vm, pattern.length > 0 || args.get(0).equals(Str.EMPTY), NAME);
        for (int i = 0; i < filling.length && pattern.length > 0; i++) {
            filling[i] = pattern[i % pattern.length];
        }
        self(vm, args).write(vm, from, filling);
        return args.thisValue();
    }

    private static Value write(Vm vm, Args args) {
        requirePlain(vm, args, 2, Plain.COUNT);
        Encoding encoding = encoding(vm, args);
        byte[] bytes = encoding.encode(Validate.string(vm, args.get(0), "string"));
        int length = self(vm, args).length(vm);
        int from = position(vm, args.get(1), "offset", 0, length);
        int count =
                Math.min(bytes.length, Math.min(length - from, position(vm, args.get(2), "length", length, length)));
        if (encoding == Encoding.UTF8 || encoding == Encoding.UTF16LE) {
            count -= encoding.unfinished(Arrays.copyOf(bytes, count));
        }
        self(vm, args).write(vm, from, Arrays.copyOf(bytes, count));
        return Num.of(count);
    }
}
