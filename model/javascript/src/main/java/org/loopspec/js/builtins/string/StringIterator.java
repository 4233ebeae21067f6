package org.loopspec.js.builtins.string;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.iterator.IteratorSlots;
import org.loopspec.js.builtins.iterator.Iterators;

/** The slots of an iterator over a string's code points (ECMA-262, 22.1.5). */
public record StringIterator(Str text, int index) implements IteratorSlots {
    private static final Intrinsic PROTOTYPE = Intrinsic.of(
            "StringIterator.prototype",
            d -> Iterators.declare(d, "String Iterator", cursor -> cursor instanceof StringIterator));

    static Obj over(Vm vm, Str text) {
        return vm.newObject(PROTOTYPE, new StringIterator(text, 0));
    }

    @Override
    public @Nullable Value advance(Vm vm, Obj self) {
        if (index == text.length()) {
            return null;
        }
        int end = text.text().offsetByCodePoints(index, 1);
        vm.setSlots(self, new StringIterator(text, end));
        return Str.of(text.text().substring(index, end));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(text);
        tracer.integer(index);
    }
}
