package org.loopspec.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Untraced;
import org.loopspec.js.operations.Operator;
import org.loopspec.loop.Sink;

/**
 * A chain of functions that a program applied to a clock value. None of them turns back, so the chain as a whole only
 * rises or only falls, and comparing its result with a constant is comparing the clock with another.
 */
record Curve(List<Bend> bends, boolean rises) {
    static final Curve STRAIGHT = new Curve(List.of(), true);

    /** A loop could add bends for ever, and no two of its states would be equal. */
    private static final int MOST_BENDS = 8;

    record Bend(
            String name,
            double constant,

            @Untraced("the name and the constant say which it is")
            DoubleUnaryOperator function) {}

    @Nullable
    Curve then(Bend bend, boolean rising) {
        List<Bend> longer = new ArrayList<>(bends);
        longer.add(bend);
        return longer.size() > MOST_BENDS ? null : new Curve(longer, rises == rising);
    }

    /** This and then arithmetic with a constant on the right or the left, or null if that may turn back. */
    @Nullable
    Curve then(Operator operator, double constant, boolean onTheLeft) {
        boolean shifts = operator == Operator.ADD || operator == Operator.SUBTRACT;
        boolean scales =
                constant != 0 && (operator == Operator.MULTIPLY || (operator == Operator.DIVIDE && !onTheLeft));
        if (!Double.isFinite(constant) || !(shifts || scales)) {
            return null;
        }
        Bend bend = onTheLeft
                ? new Bend("left ".concat(operator.name()), constant, x -> operator.apply(constant, x))
                : new Bend(operator.name(), constant, x -> operator.apply(x, constant));
        return then(bend, scales ? constant > 0 : operator == Operator.ADD || !onTheLeft);
    }

    double at(double start) {
        double x = start;
        for (Bend bend : bends) {
            x = bend.function.applyAsDouble(x);
        }
        return x;
    }

    void describe(Sink sink) {
        sink.flag(rises);
        sink.each(bends, bend -> {
            sink.number(bend.name.hashCode());
            sink.number(Double.doubleToLongBits(bend.constant));
        });
    }
}
