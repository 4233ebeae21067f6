package org.loopspec.runtime.engine;

import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Reading;

/**
 * A value that a program got from a clock. It stays open under the operations whose comparisons a zone can express, and
 * is fixed by any other.
 */
public final class ClockValue extends Symbolic {
    private final Elapsed elapsed;
    private final MonotoneChain chain;
    private final boolean bigint;

    ClockValue(Reading later, Reading earlier, long offset, Elapsed.Resolution resolution) {
        this(
                new Elapsed(later, earlier, offset, resolution),
                MonotoneChain.IDENTITY,
                resolution == Elapsed.Resolution.NANOS);
    }

    private ClockValue(Elapsed elapsed, MonotoneChain chain, boolean bigint) {
        this.elapsed = elapsed;
        this.chain = chain;
        this.bigint = bigint;
    }

    /** Describes it as part of a state. */
    public void describe(Sink sink) {
        elapsed.describe(sink);
        chain.describe(sink);
        sink.flag(bigint);
    }

    @Override
    public boolean isBigInt() {
        return bigint;
    }

    @Override
    public @Nullable Str openText(Vm vm, String form) {
        return vm.embedder().makesOpaqueText() ? OpaqueText.any(vm) : null;
    }

    @Override
    public boolean isWhole() {
        return isUnmapped() && elapsed.resolution() != Elapsed.Resolution.FINE_MILLIS;
    }

    @Override
    public boolean isFalsyOnlyAtZero() {
        return isUnmapped() && !bigint;
    }

    @Override
    public Value settle(Vm vm) {
        vm.noteSymbolicComparison();
        return at(fraction(vm) + (double) Embedding.of(vm).wallClock().fix(elapsed.later(), elapsed.earlier()));
    }

    @Override
    public @Nullable Value through(Vm vm, String name, DoubleUnaryOperator rising) {
        return mapped(chain.then(new MonotoneChain.Link(name, 0, rising), true), false);
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        boolean compares = operator.compareTo(Operator.LESS) >= 0;
        if (left instanceof ClockValue a && right instanceof ClockValue b) {
            ClockValue both = a.combine(compares ? Operator.SUBTRACT : operator, b);
            if (both == null || compares) {
                return both == null ? null : Bool.of(both.compare(vm, operator, 0, false));
            }
            return both.elapsed.isConstant() ? both.at(0) : both;
        }
        boolean onTheLeft = !(left instanceof ClockValue);
        Value other = onTheLeft ? left : right;
        if (!bigint && other.isUndefined() && operator.compareTo(Operator.DIVIDE) <= 0) {
            // A debouncer subtracts the time of its last call before there has been one.
            return Num.of(Double.NaN);
        }
        if (!(other instanceof Num || other instanceof BigInt)) {
            return null;
        }
        double constant = other instanceof BigInt big ? big.value().doubleValue() : vm.toNumber(other);
        if (compares) {
            return Bool.of(compare(vm, operator, constant, onTheLeft));
        }
        return bigint == other instanceof BigInt ? withConstant(operator, constant, onTheLeft) : null;
    }

    private @Nullable ClockValue combine(Operator operator, ClockValue other) {
        if (!isUnmapped() || !other.isUnmapped() || bigint != other.bigint || !isSum(operator)) {
            return null;
        }
        Elapsed sum = elapsed.plus(operator == Operator.ADD ? other.elapsed : other.elapsed.negated());
        return sum == null ? null : new ClockValue(sum, chain, bigint);
    }

    private @Nullable Value withConstant(Operator operator, double constant, boolean onTheLeft) {
        if (isUnmapped() && isSum(operator) && constant == Math.rint(constant) && Math.abs(constant) < 0x1p52) {
            Elapsed open = operator == Operator.SUBTRACT && onTheLeft ? elapsed.negated() : elapsed;
            long by = (long) (operator == Operator.SUBTRACT && !onTheLeft ? -constant : constant);
            return new ClockValue(open.shifted(by), chain, bigint);
        }
        MonotoneChain next = chain.then(operator, constant, onTheLeft);
        return mapped(
                next != null && bigint
                        ? next.then(new MonotoneChain.Link("whole", 0, x -> (double) (long) x), true)
                        : next,
                bigint);
    }

    /** With {@code onTheLeft}, the limit is the left operand. */
    private boolean compare(Vm vm, Operator operator, double limit, boolean onTheLeft) {
        vm.noteSymbolicComparison();
        if (Double.isNaN(limit)) {
            return false;
        }
        DoublePredicate under = value -> value < limit;
        DoublePredicate upTo = value -> value <= limit;
        return switch (operator) {
            case LESS -> onTheLeft ? !isLow(vm, upTo) : isLow(vm, under);
            case LESS_OR_EQUAL -> onTheLeft ? !isLow(vm, under) : isLow(vm, upTo);
            case GREATER -> onTheLeft ? isLow(vm, under) : !isLow(vm, upTo);
            case GREATER_OR_EQUAL -> onTheLeft ? isLow(vm, upTo) : !isLow(vm, under);
            default -> {
                long below = lastMillis(under, fraction(vm));
                long reached = lastMillis(upTo, fraction(vm));
                yield below != reached && isOnLowSide(vm, reached) && !isOnLowSide(vm, below);
            }
        };
    }

    private boolean isLow(Vm vm, DoublePredicate isLow) {
        long last = lastMillis(isLow, fraction(vm));
        if (elapsed.isFine()) {
            Fractions.noteLimit(vm, last, part -> isLow.test(chain.at(elapsed.at(last + part))) == chain.rises());
        }
        return isOnLowSide(vm, last);
    }

    private double fraction(Vm vm) {
        return elapsed.isFine()
                ? Fractions.inRun(vm)
                        * Long.compare(elapsed.later().key(), elapsed.earlier().key())
                : 0;
    }

    /** The most milliseconds between the readings at which the value has not yet passed into or out of being low. */
    private long lastMillis(DoublePredicate isLow, double fraction) {
        long before = -WallClock.NEVER - 1;
        long after = WallClock.NEVER + 2;
        while (after - before > 1) {
            long middle = (before + after) >> 1;
            if (isLow.test(chain.at(elapsed.at(middle + fraction))) == chain.rises()) {
                before = middle;
            } else {
                after = middle;
            }
        }
        return before;
    }

    private boolean isOnLowSide(Vm vm, long lastMillis) {
        return Embedding.of(vm).wallClock().atMost(elapsed.later(), elapsed.earlier(), lastMillis) == chain.rises();
    }

    private Value at(double millis) {
        double value = chain.at(elapsed.at(millis));
        return bigint ? BigInt.of((long) value) : Num.of(value);
    }

    private @Nullable Value mapped(@Nullable MonotoneChain next, boolean isBigInt) {
        return next == null ? null : new ClockValue(elapsed, next, isBigInt);
    }

    private boolean isUnmapped() {
        return chain.links().isEmpty();
    }

    private static boolean isSum(Operator operator) {
        return operator == Operator.ADD || operator == Operator.SUBTRACT;
    }
}
