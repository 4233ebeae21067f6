package org.loopspec.js.builtins.regexp;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.regexp.InvalidPattern;
import org.loopspec.js.regexp.Pattern;

/** {@code RegExp} (ECMA-262, 22.2.4 and 22.2.5). */
public final class RegExpConstructor {
    static final Str LAST_INDEX = Str.interned("lastIndex");

    private RegExpConstructor() {}

    public static void declare(Declaration d) {
        d.constructor("RegExp", 2, RegExpPrototype.PROTOTYPE, RegExpConstructor::construct)
                .callable();
        d.species();
        LastMatch.declare(d);
        d.method("escape", 1, (vm, args) -> PatternEscape.escape(vm, args.get(0)))
                .since(24);
    }

    /** What a literal evaluates to. */
    public static Obj create(Vm vm, String pattern, String flags) {
        return create(vm, Str.of(pattern), Str.of(flags));
    }

    /** The standard's RegExpCreate. */
    public static Obj create(Vm vm, Value pattern, Value flags) {
        return create(vm, vm.intrinsic(RegExpPrototype.PROTOTYPE), pattern, flags);
    }

    private static Obj create(Vm vm, Obj prototype, Value pattern, Value flags) {
        Obj regExp = vm.create(prototype, slots(vm, pattern, flags));
        vm.define(regExp, LAST_INDEX, Property.data(Num.of(0), Property.WRITABLE));
        return regExp;
    }

    static RegExpSlots slots(Vm vm, Value pattern, Value flags) {
        String source = pattern.isUndefined() ? "" : vm.toText(pattern);
        String letters = flags.isUndefined() ? "" : vm.toText(flags);
        String canonical = Pattern.canonicalFlags(vm.engine(), letters);
        if (canonical == null) {
            throw vm.syntaxError("Invalid flags supplied to RegExp constructor '" + letters + "'");
        }
        try {
            return new RegExpSlots(source, canonical, Pattern.of(vm.engine(), source, canonical));
        } catch (InvalidPattern invalid) {
            throw vm.syntaxError(String.valueOf(invalid.getMessage()));
        }
    }

    private static Value construct(Vm vm, Args args) {
        Value pattern = args.get(0);
        Value flags = args.get(1);
        boolean regExpLike = pattern instanceof Obj object && RegExpSlots.isRegExp(vm, object);
        if (args.newTarget() == null
                && regExpLike
                && flags.isUndefined()
                && args.callee().equals(vm.get(pattern, Str.CONSTRUCTOR))) {
            return pattern;
        }
        RegExpSlots original = vm.slots(pattern, RegExpSlots.class);
        if (original != null) {
            pattern = Str.of(original.pattern());
            flags = flags.isUndefined() ? Str.of(original.flags()) : flags;
        } else if (regExpLike) {
            pattern = vm.get(args.get(0), "source");
            flags = flags.isUndefined() ? vm.get(args.get(0), "flags") : flags;
        }
        return create(vm, vm.prototypeFor(args.newTarget(), RegExpPrototype.PROTOTYPE), pattern, flags);
    }
}
