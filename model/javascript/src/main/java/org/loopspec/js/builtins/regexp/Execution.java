package org.loopspec.js.builtins.regexp;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.MatchResult;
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
        MatchResult match = new Execution(vm, regExp, input).find();
        return match == null ? Value.NULL : MatchArray.create(vm, vm.require(regExp, RegExpSlots.class), input, match);
    }

    private @Nullable MatchResult find() {
        long lastIndex = lastIndex();
        RegExpSlots slots = vm.require(regExp, RegExpSlots.class);
        boolean resumes = slots.has('g') || slots.has('y');
        long from = resumes ? lastIndex : 0;
        MatchResult match = from > input.length() ? null : findFrom((int) from, slots.has('y'));
        if (resumes) {
            moveTo(match == null ? 0 : match.end(0));
        }
        return match;
    }

    /** Searches without looking at {@code lastIndex}. */
    @Nullable
    MatchResult findFrom(int from, boolean sticky) {
        ErrorStack.noteUse(vm, input);
        MatchResult match = vm.require(regExp, RegExpSlots.class).compiled().match(vm, input.text(), from, sticky);
        if (match != null) {
            vm.setLastMatch(match);
        }
        return match;
    }

    /** Whether this is a real regular expression of which the program has overridden nothing, so that no short cut can show. */
    boolean isPlain() {
        return vm.hasSlots(regExp, RegExpSlots.class)
                && vm.isPristine(RegExpPrototype.PROTOTYPE)
                && vm.intrinsic(RegExpPrototype.PROTOTYPE).equals(vm.prototypeOf(regExp))
                && vm.ownKeys(regExp).size() == 1;
    }

    boolean test() {
        return (isPlain() ? find() : next()) != null;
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
        return isPlain() ? vm.require(regExp, RegExpSlots.class).flags() : vm.toText(vm.get(regExp, "flags"));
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
