package org.loopspec.hosts.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Reading;

/**
 * A value that a program got from a clock: {@code (later - earlier) * unit + offset}. It stays open under the
 * operations that a zone can express, and is fixed by any other.
 */
public final class ClockValue extends Symbolic {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final Reading later;
    private final Reading earlier;
    private final long offset;
    private final boolean nanos;

    /** With {@code nanos}, a bigint of nanoseconds; without, a number of milliseconds. */
    ClockValue(Reading later, Reading earlier, long offset, boolean nanos) {
        this.later = later;
        this.earlier = earlier;
        this.offset = offset;
        this.nanos = nanos;
    }

    /** Describes it as part of a state. The origin is not a reading that needs to be kept. */
    public void describe(Sink sink) {
        for (Reading reading : List.of(later, earlier)) {
            sink.flag(reading.index() == 0);
            if (reading.index() != 0) {
                sink.reading(reading);
            }
        }
        sink.number(offset);
        sink.flag(nanos);
    }

    @Override
    public boolean isBigInt() {
        return nanos;
    }

    @Override
    public Value settle(Vm vm) {
        return constant(Embedding.of(vm).wallClock().fix(later, earlier) * unit() + offset);
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
            ClockValue result = combine(operator, left, right);
            return result == null || !result.isConstant() ? result : constant(result.offset);
        }
        if (operator.compareTo(Operator.LESS) < 0) {
            return null;
        }
        if (left instanceof Num limit && !nanos) {
            return Bool.of(negated().compare(vm, operator, -limit.value()));
        }
        if (right instanceof Num limit && !nanos) {
            return Bool.of(compare(vm, operator, limit.value()));
        }
        ClockValue difference = combine(Operator.SUBTRACT, left, right);
        return difference == null ? null : Bool.of(difference.compare(vm, operator, 0));
    }

    private boolean compare(Vm vm, Operator operator, double limit) {
        WallClock clock = Embedding.of(vm).wallClock();
        double millis = (limit - (double) offset) / (double) unit();
        vm.noteSymbolicComparison();
        return !Double.isNaN(millis)
                && switch (operator) {
                    case LESS -> clock.atMost(later, earlier, Math.ceil(millis) - 1);
                    case LESS_OR_EQUAL -> clock.atMost(later, earlier, Math.floor(millis));
                    case GREATER -> !clock.atMost(later, earlier, Math.floor(millis));
                    case GREATER_OR_EQUAL -> !clock.atMost(later, earlier, Math.ceil(millis) - 1);
                    default ->
                        millis == Math.floor(millis)
                                && clock.atMost(later, earlier, millis)
                                && !clock.atMost(later, earlier, millis - 1);
                };
    }

    private @Nullable ClockValue combine(Operator operator, Value left, Value right) {
        ClockValue a = lift(left);
        ClockValue b = lift(right);
        return a == null || b == null ? null : a.plus(operator == Operator.ADD ? b : b.negated());
    }

    /** A whole number of the same type as this, as a difference of a reading and itself. */
    private @Nullable ClockValue lift(Value value) {
        if (value instanceof ClockValue other) {
            return other.nanos == nanos ? other : null;
        }
        if (!nanos && value instanceof Num n && n.value() == Math.rint(n.value()) && Math.abs(n.value()) < 0x1p52) {
            return new ClockValue(later, later, (long) n.value(), false);
        }
        return nanos && value instanceof BigInt n && n.value().bitLength() < 53
                ? new ClockValue(later, later, n.value().longValue(), true)
                : null;
    }

    private @Nullable ClockValue plus(ClockValue other) {
        long sum = offset + other.offset;
        if (isConstant() || other.isConstant()) {
            ClockValue open = isConstant() ? other : this;
            return new ClockValue(open.later, open.earlier, sum, nanos);
        }
        if (earlier.key() == other.later.key()) {
            return new ClockValue(later, other.earlier, sum, nanos);
        }
        return later.key() == other.earlier.key() ? new ClockValue(other.later, earlier, sum, nanos) : null;
    }

    private ClockValue negated() {
        return new ClockValue(/* later= */ earlier, /* earlier= */ later, -offset, nanos);
    }

    private boolean isConstant() {
        return later.key() == earlier.key();
    }

    private long unit() {
        return nanos ? NANOS_PER_MILLI : 1;
    }

    private Value constant(long value) {
        return nanos ? BigInt.of(value) : Num.of(value);
    }
}
