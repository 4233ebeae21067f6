package org.loopspec.node.fs;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Unread;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;

/**
 * The descriptor of an open file, with its digits presumed to go {@linkplain Unread unread}. They would tell the order
 * in which files were opened and closed, so that every two openings would race.
 */
final class DescriptorNumber extends Symbolic implements Traceable {
    /** The one presumption covers all descriptors, wherever they are made. */
    static final Site ALL = new Site("open", "node:fs", 0, 0);

    final Obj file;

    DescriptorNumber(Obj file) {
        this.file = file;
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
        throw Unread.used(ALL);
    }

    /** It answers what the checks of an argument ask. */
    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        if (left instanceof DescriptorNumber one && right instanceof DescriptorNumber other) {
            return operator == Operator.EQUAL && one.file.equals(other.file) ? Value.TRUE : null;
        }
        boolean isFirst = left instanceof DescriptorNumber;
        if (!((isFirst ? right : left) instanceof Num number)) {
            return null;
        }
        boolean isBelow = number.value() < Descriptors.FIRST;
        boolean isApart = isBelow || number.value() >= Integer.MAX_VALUE;
        return switch (operator) {
            case OR, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> isFirst && number.value() == 0 ? this : null;
            case EQUAL -> isApart ? Value.FALSE : null;
            case LESS, LESS_OR_EQUAL -> isApart ? Bool.of(isFirst != isBelow) : null;
            case GREATER, GREATER_OR_EQUAL -> isApart ? Bool.of(isFirst == isBelow) : null;
            default -> null;
        };
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(file);
    }
}
