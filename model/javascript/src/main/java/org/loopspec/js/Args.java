package org.loopspec.js;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of a native function. */
public final class Args {
    /** No arguments. */
    static final Value[] NONE = {};

    private final Obj callee;
    private final Value thisValue;
    private final Value[] values;
    private final @Nullable Obj newTarget;
    private final Value[] captured;

    Args(Obj callee, Value thisValue, Value[] values, @Nullable Obj newTarget, Value[] captured) {
        this.callee = callee;
        this.thisValue = thisValue;
        this.values = values;
        this.newTarget = newTarget;
        this.captured = captured;
    }

    /** The argument at a position, or undefined. */
    public Value get(int position) {
        return position < values.length ? values[position] : Value.UNDEFINED;
    }

    public int count() {
        return values.length;
    }

    /** A fresh array of the arguments from a position on. */
    public Value[] from(int position) {
        return position < values.length ? Arrays.copyOfRange(values, position, values.length) : NONE;
    }

    public List<Value> list() {
        return List.of(values);
    }

    /** The same call, with no {@link Symbolic} argument from a position on. */
    public Args settledFrom(Vm vm, int position) {
        Value[] settled = values.clone();
        for (int i = position; i < settled.length; i++) {
            settled[i] = vm.settle(settled[i]);
        }
        return new Args(callee, thisValue, settled, newTarget, captured);
    }

    public Value thisValue() {
        return thisValue;
    }

    public Obj callee() {
        return callee;
    }

    /** Null unless called with {@code new}. */
    public @Nullable Obj newTarget() {
        return newTarget;
    }

    /** A value that the closure was made with. */
    public Value captured(int position) {
        return captured[position];
    }

    public Obj capturedObject(int position) {
        return (Obj) captured[position];
    }
}
