package org.loopspec.js.builtins.string;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.regexp.RegExpConstructor;
import org.loopspec.js.builtins.regexp.RegExpSlots;

/** The methods of {@code String.prototype} that look for a text or a pattern (ECMA-262, 22.1.3). */
final class StringSearching {
    private StringSearching() {}

    static void declare(Declaration d) {
        StringPrototype.method(d, "endsWith", 1, (vm, self, args) -> {
            String suffix = plainText(vm, args);
            return Bool.of(self.startsWith(
                    suffix, StringPrototype.clamped(vm, args.get(1), self, self.length()) - suffix.length()));
        });
        StringPrototype.method(
                d, "includes", 1, (vm, self, args) -> Bool.of(find(vm, self, plainText(vm, args), args) >= 0));
        StringPrototype.method(
                d, "indexOf", 1, (vm, self, args) -> Num.of(find(vm, self, vm.toText(args.get(0)), args)));
        StringPrototype.method(d, "lastIndexOf", 1, StringSearching::lastIndexOf);
        StringPrototype.method(
                d,
                "startsWith",
                1,
                (vm, self, args) -> Bool.of(
                        self.startsWith(plainText(vm, args), StringPrototype.clamped(vm, args.get(1), self, 0))));
        d.method("match", 1, (vm, args) -> byPattern(vm, args, Symbol.MATCH, Value.UNDEFINED));
        d.method("matchAll", 1, (vm, args) -> byPattern(vm, requireGlobal(vm, args), Symbol.MATCH_ALL, Str.of("g")))
                .since(12);
        d.method("search", 1, (vm, args) -> byPattern(vm, args, Symbol.SEARCH, Value.UNDEFINED));
        d.method("replace", 2, OpaqueMethods.searching("replace", (vm, args) -> replace(vm, args, false)));
        d.method(
                        "replaceAll",
                        2,
                        OpaqueMethods.searching("replaceAll", (vm, args) -> replace(vm, requireGlobal(vm, args), true)))
                .since(15);
        d.method("split", 2, OpaqueMethods.searching("split", StringSearching::split));
    }

    private static String plainText(Vm vm, Args args) {
        if (args.get(0) instanceof Obj object && RegExpSlots.isRegExp(vm, object)) {
            throw vm.typeError(
                    "First argument to " + Checks.methodName(vm, args, "String") + " must not be a regular expression");
        }
        return vm.toText(args.get(0));
    }

    private static int find(Vm vm, String self, String wanted, Args args) {
        int start = StringPrototype.clamped(vm, args.get(1), self, 0);
        int found = self.indexOf(wanted, start);
        StringPrototype.scanned(vm, (found < 0 ? self.length() : found) - start);
        return found;
    }

    private static Value lastIndexOf(Vm vm, String self, Args args) {
        String wanted = vm.toText(args.get(0));
        double position = vm.toNumber(args.get(1));
        int start = Double.isNaN(position) ? self.length() : (int) Checks.clamp(position, self.length());
        int found = self.lastIndexOf(wanted, start);
        StringPrototype.scanned(vm, start - found);
        return Num.of(found);
    }

    private static Args requireGlobal(Vm vm, Args args) {
        Checks.coercible(vm, args, "String");
        if (args.get(0) instanceof Obj pattern
                && RegExpSlots.isRegExp(vm, pattern)
                && !vm.toText(vm.get(pattern, "flags")).contains("g")) {
            throw vm.typeError(Checks.methodName(vm, args, "String") + " called with a non-global RegExp argument");
        }
        return args;
    }

    /** The method by which the first argument takes the work over, if it has one. */
    private static @Nullable Obj delegate(Vm vm, Args args, Symbol protocol) {
        Checks.coercible(vm, args, "String");
        boolean asked = vm.engine().since(26)
                ? args.get(0) instanceof Obj
                : !args.get(0).isNullish();
        return asked ? vm.getMethod(args.get(0), protocol) : null;
    }

    private static Value byPattern(Vm vm, Args args, Symbol protocol, Value flags) {
        Obj method = delegate(vm, args, protocol);
        if (method != null) {
            return vm.call(method, args.get(0), args.thisValue());
        }
        Str text = vm.toStr(args.thisValue());
        return vm.invoke(RegExpConstructor.create(vm, args.get(0), flags), protocol, text);
    }

    private static Value replace(Vm vm, Args args, boolean all) {
        Obj method = delegate(vm, args, Symbol.REPLACE);
        if (method != null) {
            return vm.call(method, args.get(0), args.thisValue(), args.get(1));
        }
        String self = vm.toText(args.thisValue());
        Str wanted = vm.toStr(args.get(0));
        Replacement replacement = new Replacement(vm, self, args.get(1));
        int step = Math.max(1, wanted.length());
        for (int at = self.indexOf(wanted.text()); at >= 0; ) {
            replacement.replace(at, wanted, List.of(), Value.UNDEFINED);
            at = all && at + step <= self.length() ? self.indexOf(wanted.text(), at + step) : -1;
        }
        return replacement.finish();
    }

    private static Value split(Vm vm, Args args) {
        Obj method = delegate(vm, args, Symbol.SPLIT);
        if (method != null) {
            return vm.call(method, args.get(0), args.thisValue(), args.get(1));
        }
        String self = vm.toText(args.thisValue());
        long limit = args.get(1).isUndefined() ? Long.MAX_VALUE : vm.toUint32(args.get(1));
        String separator = vm.toText(args.get(0));
        Obj parts = vm.newArray();
        int start = 0;
        for (long count = 0; count < limit && start < self.length() + Math.min(1, separator.length()); count++) {
            int found = separator.isEmpty() ? start + 1 : self.indexOf(separator, start);
            int end = found < 0 || args.get(0).isUndefined() ? self.length() : found;
            vm.spend(1);
            vm.append(parts, StringPrototype.made(vm, self.substring(start, end)));
            start = end + separator.length();
        }
        return parts;
    }
}
