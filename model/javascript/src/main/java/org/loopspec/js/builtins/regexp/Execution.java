package org.loopspec.js.builtins.regexp;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Null;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A regular expression, or an object that acts as one, at work on a string (ECMA-262, 22.2.7). */
record Execution(Vm vm, Obj regExp, Str input) {
    static Execution of(Vm vm, Args args) {
        return new Execution(vm, RegExpPrototype.receiver(vm, args), vm.toStr(args.get(0)));
    }

    static boolean isUnicode(String flags) {
        return flags.contains("u") || flags.contains("v");
    }

    /** The standard's RegExpBuiltinExec. */
    static Value builtIn(Vm vm, Obj regExp, Str input) {
        Execution execution = new Execution(vm, regExp, input);
        long lastIndex = execution.lastIndex();
        RegExpSlots slots = vm.require(regExp, RegExpSlots.class);
        boolean resumes = slots.has('g') || slots.has('y');
        long from = resumes ? lastIndex : 0;
        Match match = from > input.length() ? null : Patterns.match(vm, slots, input.text(), (int) from);
        if (resumes) {
            execution.moveTo(match == null ? 0 : match.end());
        }
        if (match != null) {
            vm.setLastMatch(match);
        }
        return match == null ? Value.NULL : match.toArray(vm, input, slots.has('d'));
    }

    /** The standard's RegExpExec: the next match, or null. */
    @Nullable
    Obj next() {
        Value exec = vm.get(regExp, "exec");
        if (!vm.isCallable(exec)) {
            vm.require(regExp, RegExpSlots.class, "RegExp.prototype.exec");
        }
        Value result = vm.isCallable(exec) ? vm.call(exec, regExp, input) : builtIn(vm, regExp, input);
        if (!(result instanceof Obj || result instanceof Null)) {
            throw vm.typeError("RegExp exec method returned something other than an Object or null");
        }
        return result instanceof Obj match ? match : null;
    }

    String flags() {
        return vm.toText(vm.get(regExp, "flags"));
    }

    long lastIndex() {
        return vm.toLength(vm.get(regExp, RegExpConstructor.LAST_INDEX));
    }

    void moveTo(long index) {
        vm.set(regExp, RegExpConstructor.LAST_INDEX, Num.of(index));
    }

    /** The standard's AdvanceStringIndex. */
    long after(long index, boolean unicode) {
        return unicode && index < input.length() ? input.text().offsetByCodePoints((int) index, 1) : index + 1;
    }

    /** The text of a match in a global search, which steps on if it is empty. */
    Str passOver(Obj match, boolean unicode) {
        Str matched = vm.toStr(vm.get(match, 0));
        if (matched.length() == 0) {
            moveTo(after(lastIndex(), unicode));
        }
        return matched;
    }
}
