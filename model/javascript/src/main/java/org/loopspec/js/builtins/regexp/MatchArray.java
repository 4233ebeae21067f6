package org.loopspec.js.builtins.regexp;

import java.util.Arrays;
import org.loopspec.js.MatchResult;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.string.StringPrototype;

/** The array that {@code exec} gives (ECMA-262, 22.2.7.2). */
final class MatchArray {
    static final Str INDEX = Str.interned("index");
    static final Str GROUPS = Str.interned("groups");
    private static final Str INPUT = Str.interned("input");

    private MatchArray() {}

    static Obj create(Vm vm, RegExpSlots slots, Str input, MatchResult match) {
        Value[] captures = captures(vm, match);
        Obj array = vm.newArray(captures);
        vm.define(array, INDEX, Num.of(match.start(0)));
        vm.define(array, INPUT, input);
        vm.define(array, GROUPS, groups(vm, slots, captures));
        if (slots.has('d')) {
            Value[] pairs = new Value[captures.length];
            Arrays.setAll(
                    pairs,
                    i -> match.start(i) < 0
                            ? Value.UNDEFINED
                            : vm.newArray(Num.of(match.start(i)), Num.of(match.end(i))));
            Obj indices = vm.newArray(pairs);
            vm.define(indices, GROUPS, groups(vm, slots, pairs));
            vm.define(array, "indices", indices);
        }
        return array;
    }

    /** The text of the match and of each group, or undefined for one that took no part. */
    static Value[] captures(Vm vm, MatchResult match) {
        Value[] captures = new Value[match.groupCount()];
        for (int i = 0; i < captures.length; i++) {
            captures[i] = match.start(i) < 0
                    ? Value.UNDEFINED
                    : StringPrototype.made(vm, match.input().substring(match.start(i), match.end(i)));
        }
        return captures;
    }

    private static Value groups(Vm vm, RegExpSlots slots, Value[] values) {
        if (slots.compiled().names().isEmpty()) {
            return Value.UNDEFINED;
        }
        Obj groups = vm.create(null, null);
        slots.compiled().names().forEach((name, numbers) -> {
            for (int number : numbers) {
                if (vm.get(groups, name).isUndefined()) {
                    vm.define(groups, name, values[number]);
                }
            }
        });
        return groups;
    }
}
