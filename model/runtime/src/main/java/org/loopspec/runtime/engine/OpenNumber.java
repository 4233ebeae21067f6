package org.loopspec.runtime.engine;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;

/**
 * Any number in a range, for a search that may allow more runs than there are. A comparison that the range leaves open
 * goes both ways, and is not remembered.
 */
public final class OpenNumber extends Symbolic implements Traceable {
    /** A whole number with up to so many values is tried with each, when its value is needed. */
    private static final int MOST_TRIED = 16;

    /** The least and the greatest value, which are finite. */
    public record Range(double least, double most) {
        public Range hull(Range other) {
            return new Range(Math.min(least, other.least), Math.max(most, other.most));
        }
    }

    private final Range range;
    private final boolean isWhole;

    /** Names the draw, if this is just what {@code Math.random()} gave. */
    private final @Nullable Obj draw;

    private OpenNumber(Range range, boolean isWhole, @Nullable Obj draw) {
        this.range = range;
        this.isWhole = isWhole;
        this.draw = draw;
    }

    static OpenNumber random(Vm vm) {
        return new OpenNumber(new Range(0, Math.nextDown(1.0)), false, vm.newScope(new Value[1]));
    }

    public static OpenNumber whole(double value) {
        return whole(new Range(value, value));
    }

    static OpenNumber whole(Range range) {
        return new OpenNumber(range, true, null);
    }

    /** The range that it was made with. A {@link Driver} may have widened it since. */
    public Range firstRange() {
        return range;
    }

    public Range range(Vm vm) {
        return Embedding.of(vm).environment().rangeOf(this);
    }

    @Override
    public boolean isBigInt() {
        return false;
    }

    @Override
    public boolean isWhole() {
        return isWhole;
    }

    @Override
    public Value settle(Vm vm) {
        Range now = range(vm);
        if (now.least < now.most && (!isWhole || now.most - now.least >= MOST_TRIED)) {
            Embedding.of(vm).sampled("a number in a range");
            return Num.of(now.least);
        }
        int offset = Embedding.of(vm).environment().branch((int) (now.most - now.least) + 1);
        return Num.of(offset == 0 ? now.least : now.least + offset);
    }

    @Override
    public @Nullable Str openText(Vm vm, String form) {
        if (draw != null && form.startsWith("radix")) {
            return OpaqueText.of(draw, true, form, OpaqueText.ANY_LENGTH);
        }
        return isWhole && range(vm).most - range(vm).least < MOST_TRIED ? null : OpaqueText.any(vm);
    }

    @Override
    public Value through(Vm vm, String name, DoubleUnaryOperator rising) {
        Range now = range(vm);
        return new OpenNumber(new Range(rising.applyAsDouble(now.least), rising.applyAsDouble(now.most)), true, null);
    }

    @Override
    public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
        Range a = rangeOf(vm, left);
        Range b = rangeOf(vm, right);
        if (a == null || b == null) {
            return null;
        }
        return switch (operator) {
            case ADD, SUBTRACT, MULTIPLY -> corners(operator, a, b, isWhole(left) && isWhole(right));
            case DIVIDE -> b.least > 0 ? corners(operator, a, b, false) : null;
            case OR ->
                b.least == 0 && b.most == 0 && a.least >= 0 && a.most <= Integer.MAX_VALUE
                        ? new OpenNumber(new Range(Math.floor(a.least), Math.floor(a.most)), true, null)
                        : null;
            case LESS -> answer(vm, a.least < b.most, a.most >= b.least);
            case LESS_OR_EQUAL -> answer(vm, a.least <= b.most, a.most > b.least);
            case GREATER -> answer(vm, a.most > b.least, a.least <= b.most);
            case GREATER_OR_EQUAL -> answer(vm, a.most >= b.least, a.least < b.most);
            case EQUAL -> answer(vm, a.least <= b.most && b.least <= a.most, a.least < b.most || b.least < a.most);
            default -> null;
        };
    }

    private static Value answer(Vm vm, boolean mayHold, boolean mayFail) {
        return Bool.of(mayHold && (!mayFail || Embedding.of(vm).environment().branch(2) == 1));
    }

    private static @Nullable Value corners(Operator operator, Range a, Range b, boolean isWhole) {
        Range result = hull(operator.apply(a.least, b.least), operator.apply(a.least, b.most))
                .hull(hull(operator.apply(a.most, b.least), operator.apply(a.most, b.most)));
        return Double.isFinite(result.least) && Double.isFinite(result.most)
                ? new OpenNumber(result, isWhole, null)
                : null;
    }

    private static Range hull(double a, double b) {
        return new Range(Math.min(a, b), Math.max(a, b));
    }

    private static @Nullable Range rangeOf(Vm vm, Value value) {
        if (value instanceof Num number) {
            return Double.isFinite(number.value()) ? new Range(number.value(), number.value()) : null;
        }
        return value instanceof OpenNumber open ? open.range(vm) : null;
    }

    private static boolean isWhole(Value value) {
        return value instanceof Num number ? number.value() == Math.rint(number.value()) : ((OpenNumber) value).isWhole;
    }

    /** Traces all but the range. */
    public void traceKind(Tracer tracer) {
        tracer.flag(isWhole);
        tracer.value(draw);
    }

    @Override
    public void trace(Tracer tracer) {
        traceKind(tracer);
        tracer.number(range.least);
        tracer.number(range.most);
    }
}
