package org.loopspec.js;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.operations.Operator;

/**
 * A template that quotes {@link Symbolic} values, on its way to a function that reads it only on failure. So the message
 * of an assertion that holds fixes no clock reading. It is never stored.
 */
public final class OpenText extends Symbolic {
    private final Value[] parts;

    private OpenText(Value[] parts) {
        this.parts = parts;
    }

    /** Joins strings and symbolic values into the argument that a function gets at this position. */
    public static Value argument(Vm vm, Value function, int position, Value[] parts) {
        NativeFunction callee = vm.slots(function, NativeFunction.class);
        OpenText text = new OpenText(parts);
        return callee != null && callee.takesMessageAt(position) ? text : text.settle(vm);
    }

    @Override
    public boolean isBigInt() {
        return false;
    }

    @Override
    public Str settle(Vm vm) {
        Str text = Str.EMPTY;
        for (Value part : parts) {
            text = text.concat(vm.toStr(part));
        }
        return text;
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        return null;
    }
}
