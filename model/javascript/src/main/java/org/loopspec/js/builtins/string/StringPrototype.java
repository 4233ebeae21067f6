package org.loopspec.js.builtins.string;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Member;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.operations.NumericText;
import org.loopspec.js.stop.Limits;

/** {@code String.prototype}, and its methods that pick out or add characters (ECMA-262, 22.1.3). */
public final class StringPrototype {
    /** V8's longest string. */
    private static final int LONGEST = (1 << 29) - 24;

    /** How many characters count as one unit of work. */
    private static final int CHARACTERS_PER_UNIT = 64;

    /** A method's code, given its receiver as text. */
    @FunctionalInterface
    interface Method {
        Value call(Vm vm, String self, Args args);
    }

    private StringPrototype() {}

    public static void declare(Declaration d) {
        d.slots(new Wrapper(Str.EMPTY));
        d.instancesOf(StringConstructor.STRING);
        method(
                        d,
                        "at",
                        1,
                        (vm, self, args) ->
                                unit(self, Checks.signedIndex(vm, args.get(0), self.length()), Value.UNDEFINED))
                .since(16);
        method(d, "charAt", 1, (vm, self, args) -> unit(self, position(vm, args), Str.EMPTY));
        method(d, "charCodeAt", 1, (vm, self, args) -> {
            int index = position(vm, args);
            return Num.of(index >= 0 && index < self.length() ? self.charAt(index) : Double.NaN);
        });
        method(d, "codePointAt", 1, (vm, self, args) -> {
            int index = position(vm, args);
            return index >= 0 && index < self.length() ? Num.of(self.codePointAt(index)) : Value.UNDEFINED;
        });
        method(d, "concat", 1, StringPrototype::concat);
        pad(d, "padEnd", (vm, self, args) -> made(vm, self.concat(padding(vm, self, args))));
        pad(d, "padStart", (vm, self, args) -> made(vm, padding(vm, self, args).concat(self)));
        method(d, "repeat", 1, StringPrototype::repeat);
        part(d, "slice", StringPrototype::slice);
        part(d, "substr", StringPrototype::substr);
        part(d, "substring", StringPrototype::substring);
        method(d, "trim", 0, (vm, self, args) -> made(vm, NumericText.trim(self)));
        method(d, "trimStart", 0, StringPrototype::trimStart).alias("trimLeft");
        method(d, "trimEnd", 0, StringPrototype::trimEnd).alias("trimRight");
        d.method("toString", 0, StringPrototype::primitive);
        d.method("valueOf", 0, StringPrototype::primitive);
        d.method(Symbol.ITERATOR, 0, (vm, args) -> StringIterator.over(vm, Str.of(self(vm, args))));
        StringSearching.declare(d);
        UnicodeMethods.declare(d);
        HtmlMethods.declare(d);
    }

    static Member method(Declaration d, String name, int length, Method method) {
        return d.method(name, length, (vm, args) -> method.call(vm, self(vm, args), args));
    }

    private static void part(Declaration d, String name, Method method) {
        d.method(name, 2, OpaqueMethods.cutting(name, (vm, args) -> method.call(vm, self(vm, args), args)));
    }

    private static void pad(Declaration d, String name, Method method) {
        d.method(name, 1, OpaqueMethods.padding((vm, args) -> method.call(vm, self(vm, args), args)));
    }

    static String self(Vm vm, Args args) {
        return vm.toText(Checks.coercible(vm, args, "String"));
    }

    /** A string that has just been built, and paid for. */
    public static Str made(Vm vm, String text) {
        Limits.checkStringLength(text.length());
        scanned(vm, text.length());
        return Str.of(text);
    }

    /** Pays for going over some characters. */
    static void scanned(Vm vm, int characters) {
        vm.spend(characters / CHARACTERS_PER_UNIT);
    }

    private static Value primitive(Vm vm, Args args) {
        return Checks.primitive(vm, args, Str.class, "String");
    }

    private static int position(Vm vm, Args args) {
        return (int) vm.toIntegerOrInfinity(args.get(0));
    }

    private static Value unit(String self, long index, Value otherwise) {
        return index >= 0 && index < self.length() ? Str.of(String.valueOf(self.charAt((int) index))) : otherwise;
    }

    /** An argument as a position within a text. */
    static int clamped(Vm vm, Value value, String self, int ifUndefined) {
        return value.isUndefined() ? ifUndefined : (int) Checks.clamp(vm.toIntegerOrInfinity(value), self.length());
    }

    private static Value concat(Vm vm, String self, Args args) {
        Str text = Str.of(self);
        for (Value part : args.from(0)) {
            text = text.concat(vm.toStr(part));
        }
        return text;
    }

    private static void checkLength(Vm vm, double length) {
        if (length > LONGEST) {
            throw vm.rangeError("Invalid string length");
        }
        Limits.checkStringLength((long) length);
    }

    private static String padding(Vm vm, String self, Args args) {
        long missing = vm.toLength(args.get(0)) - self.length();
        String filler = missing <= 0 || args.get(1).isUndefined() ? " " : vm.toText(args.get(1));
        if (missing <= 0 || filler.isEmpty()) {
            return "";
        }
        checkLength(vm, (double) (missing + self.length()));
        return filler.repeat((int) missing / filler.length() + 1).substring(0, (int) missing);
    }

    private static Value repeat(Vm vm, String self, Args args) {
        double count = vm.toIntegerOrInfinity(args.get(0));
        if (count < 0 || Double.isInfinite(count)) {
            throw vm.rangeError(
                    "Invalid count value" + (vm.engine().since(11) ? ": " + Checks.show(vm, args.get(0)) : ""));
        }
        checkLength(vm, count * self.length());
        return made(vm, self.repeat((int) count));
    }

    private static Value slice(Vm vm, String self, Args args) {
        int start = (int) Checks.relativeIndex(vm, args.get(0), self.length(), 0);
        int end = (int) Checks.relativeIndex(vm, args.get(1), self.length(), self.length());
        return made(vm, self.substring(start, Math.max(start, end)));
    }

    private static Value substr(Vm vm, String self, Args args) {
        int start = (int) Checks.relativeIndex(vm, args.get(0), self.length(), 0);
        int count = clamped(vm, args.get(1), self, self.length());
        return made(vm, self.substring(start, Math.min(self.length(), start + count)));
    }

    private static Value substring(Vm vm, String self, Args args) {
        int one = clamped(vm, args.get(0), self, 0);
        int other = clamped(vm, args.get(1), self, self.length());
        return made(vm, self.substring(Math.min(one, other), Math.max(one, other)));
    }

    private static Value trimStart(Vm vm, String self, Args args) {
        int start = 0;
        while (start < self.length() && NumericText.isSpace(self.charAt(start))) {
            start++;
        }
        return made(vm, self.substring(start));
    }

    private static Value trimEnd(Vm vm, String self, Args args) {
        int end = self.length();
        while (end > 0 && NumericText.isSpace(self.charAt(end - 1))) {
            end--;
        }
        return made(vm, self.substring(0, end));
    }
}
