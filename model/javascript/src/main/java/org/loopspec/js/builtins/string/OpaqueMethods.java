package org.loopspec.js.builtins.string;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The methods of strings that cut an id or lay out a time, as they work on {@link OpaqueText}. */
final class OpaqueMethods {
    /** Text that no unknown digit can be a part of, and that means nothing special in a replacement. */
    private static final Pattern PUNCTUATION = Pattern.compile("[ -#%-/:-Z_&&[^A-F]]*");

    private OpaqueMethods() {}

    /** {@code slice}, {@code substring} or {@code substr}. */
    static Native.Body cutting(String name, Native.Body plain) {
        return (vm, args) -> {
            OpaqueText text = receiver(args);
            if (text == null) {
                return plain.call(vm, args);
            }
            if (text.shape() != null) {
                return onShape(vm, name, text, args);
            }
            double from = vm.toNumber(args.get(0));
            double end = args.get(1).isUndefined() ? Double.POSITIVE_INFINITY : vm.toNumber(args.get(1));
            return text.digits(from, name.equals("substr") ? from + end : end);
        };
    }

    /** {@code split}, {@code replace} or {@code replaceAll}. */
    static Native.Body searching(String name, Native.Body plain) {
        return (vm, args) -> {
            OpaqueText text = receiver(args);
            return text == null || text.shape() == null ? plain.call(vm, args) : onShape(vm, name, text, args);
        };
    }

    /** {@code padStart} or {@code padEnd}. */
    static Native.Body padding(Native.Body plain) {
        return (vm, args) -> receiver(args) != null
                        && args.get(0) instanceof Num width
                        && width.value() < Short.MAX_VALUE
                        && (args.get(1) instanceof Str || args.get(1).isUndefined())
                ? OpaqueText.any(vm)
                : plain.call(vm, args);
    }

    private static @Nullable OpaqueText receiver(Args args) {
        return args.thisValue() instanceof Str string ? string.opaque() : null;
    }

    /** With such arguments a method does not look at the digits, so it can be run on the shape. */
    private static Value onShape(Vm vm, String name, OpaqueText text, Args args) {
        int texts = name.startsWith("replace") ? 2 : name.equals("split") ? 1 : 0;
        for (int i = 0; i < args.count(); i++) {
            boolean isBlind = i < texts
                    ? args.get(i) instanceof Str given
                            && PUNCTUATION.matcher(given.text()).matches()
                    : args.get(i) instanceof Num || args.get(i).isUndefined();
            if (!isBlind) {
                throw new OpaqueText.Inspected();
            }
        }
        String call = name + Arrays.toString(args.from(0));
        Value result = vm.call(args.callee(), Str.of(String.valueOf(text.shape())), args.from(0));
        if (result instanceof Str shape) {
            return text.reshaped(call, shape.text());
        }
        Value[] parts = vm.elementsOf(result);
        return vm.newArray(IntStream.range(0, parts.length)
                .mapToObj(i -> text.reshaped(call + i, vm.toText(parts[i])))
                .toList());
    }
}
