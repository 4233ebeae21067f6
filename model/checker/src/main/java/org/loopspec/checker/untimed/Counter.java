package org.loopspec.checker.untimed;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;

/**
 * A whole number that keeps track of what the program learns about it. It is some first value plus an offset. Adding to
 * it learns nothing, comparing it narrows the first value to a range, and anything else narrows that to one number.
 */
final class Counter extends Symbolic implements Traceable {
    /** Sums of numbers below this are exact. */
    private static final double LARGEST = 0x1p40;

    /** A first value, and the range of others with which the program would have done the same so far. */
    static final class Range {
        final long first;
        long least = Long.MIN_VALUE;
        long most = Long.MAX_VALUE;

        Range(long first) {
            this.first = first;
        }
    }

    @Untraced("a state that holds a counter is never kept")
    final Range range;

    final long offset;

    Counter(Range range, long offset) {
        this.range = range;
        this.offset = offset;
    }

    static boolean isWhole(@Nullable Value value) {
        return value instanceof Num number
                && Math.abs(number.value()) < LARGEST
                && Double.compare(number.value(), (double) (long) number.value()) == 0;
    }

    Num plain() {
        return Num.of(range.first + offset);
    }

    @Override
    public boolean isBigInt() {
        return false;
    }

    /** So a count may be shown in a message that nobody reads. */
    @Override
    public Str openText(Vm vm, String form) {
        return OpaqueText.any(vm);
    }

    @Override
    public Value settle(Vm vm) {
        range.least = range.first;
        range.most = range.first;
        return plain();
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        boolean isLeft = left instanceof Counter;
        Value other = isLeft ? right : left;
        if (!isWhole(other)) {
            return null;
        }
        long constant = (long) ((Num) other).value();
        if (operator == Operator.ADD || (operator == Operator.SUBTRACT && isLeft)) {
            long sum = operator == Operator.ADD ? offset + constant : offset - constant;
            return Math.abs(sum) < LARGEST ? new Counter(range, sum) : null;
        }
        if (operator.compareTo(Operator.LESS) < 0) {
            return null;
        }
        long edge = constant - offset;
        int sign = Long.compare(range.first, edge);
        boolean answer = holds(operator, isLeft ? sign : -sign);
        boolean sameAtEdge = holds(operator, 0) == answer;
        if (sign >= 0 && !(sameAtEdge && holds(operator, isLeft ? -1 : 1) == answer)) {
            range.least = Math.max(range.least, sameAtEdge ? edge : edge + 1);
        }
        if (sign <= 0 && !(sameAtEdge && holds(operator, isLeft ? 1 : -1) == answer)) {
            range.most = Math.min(range.most, sameAtEdge ? edge : edge - 1);
        }
        return Bool.of(answer);
    }

    private static boolean holds(Operator comparison, int sign) {
        return switch (comparison) {
            case LESS -> sign < 0;
            case LESS_OR_EQUAL -> sign <= 0;
            case GREATER -> sign > 0;
            case GREATER_OR_EQUAL -> sign >= 0;
            default -> sign == 0;
        };
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(offset);
    }
}
