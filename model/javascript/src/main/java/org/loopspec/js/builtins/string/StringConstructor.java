package org.loopspec.js.builtins.string;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.array.Sequence;

/** {@code String} (ECMA-262, 22.1.1 and 22.1.2). */
public final class StringConstructor {
    public static final Intrinsic STRING = Intrinsic.of("String", StringConstructor::declare);

    private StringConstructor() {}

    private static void declare(Declaration d) {
        d.constructor("String", 1, Intrinsics.STRING_PROTOTYPE, StringConstructor::construct)
                .callable()
                .passingFrom(0);
        d.method("fromCharCode", 1, StringConstructor::fromCharCode);
        d.method("fromCodePoint", 1, StringConstructor::fromCodePoint);
        d.method("raw", 1, StringConstructor::raw);
    }

    private static Value construct(Vm vm, Args args) {
        if (args.newTarget() == null && args.get(0) instanceof Symbol symbol) {
            return Str.of(symbol.toString());
        }
        Str text = args.count() == 0 ? Str.EMPTY : vm.toStr(args.get(0));
        return args.newTarget() == null ? text : vm.newInstance(args, Intrinsics.STRING_PROTOTYPE, new Wrapper(text));
    }

    private static Value fromCharCode(Vm vm, Args args) {
        StringBuilder text = new StringBuilder();
        for (Value unit : args.from(0)) {
            text.append((char) vm.toInt32(unit));
        }
        return Str.of(text.toString());
    }

    private static Value fromCodePoint(Vm vm, Args args) {
        StringBuilder text = new StringBuilder();
        for (Value value : args.from(0)) {
            double point = vm.toNumber(value);
            if (point != (int) point || !Character.isValidCodePoint((int) point)) {
                throw vm.rangeError("Invalid code point " + Checks.show(vm, value));
            }
            text.appendCodePoint((int) point);
        }
        return Str.of(text.toString());
    }

    private static Value raw(Vm vm, Args args) {
        Sequence parts = Sequence.of(vm, vm.toObject(vm.get(vm.toObject(args.get(0)), "raw")));
        Str text = Str.EMPTY;
        for (long i = 0; i < parts.length(); i++) {
            if (i > 0 && i < args.count()) {
                text = text.concat(vm.toStr(args.get((int) i)));
            }
            text = text.concat(vm.toStr(parts.get(i)));
        }
        return text;
    }
}
