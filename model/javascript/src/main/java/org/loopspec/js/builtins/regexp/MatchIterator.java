package org.loopspec.js.builtins.regexp;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.iterator.IteratorSlots;
import org.loopspec.js.builtins.iterator.Iterators;

/** The slots of the iterator that {@code matchAll} gives (ECMA-262, 22.2.9). The matcher is null once it is done. */
record MatchIterator(@Nullable Obj matcher, Str input, String flags) implements IteratorSlots {
    private static final Intrinsic PROTOTYPE = Intrinsic.of(
            "RegExpStringIterator.prototype",
            d -> Iterators.declare(d, "RegExp String Iterator", cursor -> cursor instanceof MatchIterator));

    static Obj create(Vm vm, Execution original) {
        Obj constructor = vm.speciesConstructor(original.regExp(), Intrinsics.REGEXP);
        String flags = original.flags();
        Obj matcher = vm.construct(constructor, original.regExp(), Str.of(flags));
        new Execution(vm, matcher, original.input()).moveTo(original.lastIndex());
        return vm.newObject(PROTOTYPE, new MatchIterator(matcher, original.input(), flags));
    }

    @Override
    public @Nullable Value advance(Vm vm, Obj self) {
        if (matcher == null) {
            return null;
        }
        Execution execution = new Execution(vm, matcher, input);
        Obj match = execution.next();
        if (match != null && flags.contains("g")) {
            execution.passOver(match, Execution.isUnicode(flags));
        } else {
            vm.setSlots(self, new MatchIterator(null, Str.EMPTY, ""));
        }
        return match;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(matcher);
        tracer.value(input);
        tracer.text(flags);
    }
}
