package org.loopspec.browser.scheduling;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.runtime.engine.Presumption;

/**
 * The number that cancels a timer or a callback, as a program holds it. Such numbers count up for ever, so a state that
 * had them in it would never recur. This one is known only by its token until the program needs its digits.
 */
final class HandleNumber extends Symbolic implements Traceable {
    static final Presumption OPAQUE = new Presumption("handles");

    final Handles.Handle handle;

    HandleNumber(Handles.Handle handle) {
        this.handle = handle;
    }

    @Override
    public boolean isBigInt() {
        return false;
    }

    @Override
    public boolean isWhole() {
        return true;
    }

    @Override
    public Value settle(Vm vm) {
        OPAQUE.refute(vm);
        return Num.of(handle.number());
    }

    /** It is positive, and equal to no other of its kind. */
    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        if (left instanceof HandleNumber one && right instanceof HandleNumber other) {
            boolean comparable = one.handle.kind() == other.handle.kind()
                    && one.handle.global().equals(other.handle.global());
            return operator == Operator.EQUAL && comparable ? Bool.of(one.handle.equals(other.handle)) : null;
        }
        boolean isFirst = left instanceof HandleNumber;
        if (operator.compareTo(Operator.LESS) < 0
                || !((isFirst ? right : left) instanceof Num limit)
                || limit.value() > 0) {
            return null;
        }
        boolean asksLess = operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL;
        return Bool.of(operator != Operator.EQUAL && !Double.isNaN(limit.value()) && asksLess != isFirst);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.item(handle);
    }
}
