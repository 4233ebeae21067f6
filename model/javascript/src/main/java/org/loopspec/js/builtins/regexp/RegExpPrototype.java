package org.loopspec.js.builtins.regexp;

import java.util.List;
import java.util.function.Function;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Member;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code RegExp.prototype} (ECMA-262, 22.2.6). */
final class RegExpPrototype {
    static final Intrinsic PROTOTYPE = Intrinsic.of("RegExp.prototype", RegExpPrototype::declare);

    private record Flag(char letter, String property, int since) {}

    private static final List<Flag> FLAGS = List.of(
            new Flag('d', "hasIndices", 16),
            new Flag('g', "global", 0),
            new Flag('i', "ignoreCase", 0),
            new Flag('m', "multiline", 0),
            new Flag('s', "dotAll", 0),
            new Flag('u', "unicode", 0),
            new Flag('v', "unicodeSets", 20),
            new Flag('y', "sticky", 0));

    private RegExpPrototype() {}

    private static void declare(Declaration d) {
        d.instancesOf(Intrinsics.REGEXP);
        d.method("exec", 1, (vm, args) -> {
            Checks.receiver(vm, args, RegExpSlots.class, "RegExp");
            return Execution.builtIn(vm, (Obj) args.thisValue(), vm.toStr(args.get(0)));
        });
        for (Flag flag : FLAGS) {
            getter(d, flag.property, Value.UNDEFINED, slots -> Bool.of(slots.has(flag.letter)))
                    .since(flag.since);
        }
        getter(d, "source", Str.of("(?:)"), slots -> Str.of(slots.source()));
        d.getter("flags", RegExpPrototype::flags);
        d.method("compile", 2, RegExpPrototype::compile);
        d.method("toString", 0, (vm, args) -> {
            Obj self = receiver(vm, args);
            return Str.of("/" + vm.toText(vm.get(self, "source")) + "/" + vm.toText(vm.get(self, "flags")));
        });
        d.method("test", 1, (vm, args) -> Bool.of(Execution.of(vm, args).test()));
        d.method(Symbol.MATCH, 1, (vm, args) -> StringProtocols.match(vm, Execution.of(vm, args)));
        d.method(Symbol.MATCH_ALL, 1, (vm, args) -> MatchIterator.create(vm, Execution.of(vm, args)))
                .since(12);
        d.method(Symbol.REPLACE, 2, (vm, args) -> StringProtocols.replace(vm, Execution.of(vm, args), args.get(1)));
        d.method(Symbol.SEARCH, 1, (vm, args) -> StringProtocols.search(vm, Execution.of(vm, args)));
        d.method(Symbol.SPLIT, 2, (vm, args) -> StringProtocols.split(vm, Execution.of(vm, args), args.get(1)));
    }

    static Obj receiver(Vm vm, Args args) {
        if (!(args.thisValue() instanceof Obj self)) {
            throw Checks.incompatible(vm, args, "RegExp");
        }
        return self;
    }

    private static Member getter(Declaration d, String name, Value onPrototype, Function<RegExpSlots, Value> read) {
        return d.getter(name, (vm, args) -> {
            RegExpSlots slots = vm.slots(args.thisValue(), RegExpSlots.class);
            if (slots == null && !args.thisValue().equals(vm.intrinsic(PROTOTYPE))) {
                throw vm.typeError("RegExp.prototype." + name + " getter called on non-RegExp object");
            }
            return slots == null ? onPrototype : read.apply(slots);
        });
    }

    private static Value flags(Vm vm, Args args) {
        Obj self = receiver(vm, args);
        StringBuilder letters = new StringBuilder();
        for (Flag flag : FLAGS) {
            if (vm.engine().since(flag.since) && vm.toBoolean(vm.get(self, flag.property))) {
                letters.append(flag.letter);
            }
        }
        return Str.of(letters.toString());
    }

    private static Value compile(Vm vm, Args args) {
        Checks.receiver(vm, args, RegExpSlots.class, "RegExp");
        RegExpSlots original = vm.slots(args.get(0), RegExpSlots.class);
        if (original != null && !args.get(1).isUndefined()) {
            throw vm.typeError("Bad flags");
        }
        vm.setSlots(
                (Obj) args.thisValue(),
                original != null ? original : RegExpConstructor.slots(vm, args.get(0), args.get(1)));
        vm.set(args.thisValue(), RegExpConstructor.LAST_INDEX, Num.of(0));
        return args.thisValue();
    }
}
