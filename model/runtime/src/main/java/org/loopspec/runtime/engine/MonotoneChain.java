package org.loopspec.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Untraced;
import org.loopspec.js.operations.Operator;
import org.loopspec.loop.Sink;

/**
 * A chain of functions that a program applied to a clock value. Each of them is monotone, so the chain as a whole only
 * rises or only falls, and comparing its result with a constant is comparing the clock with another.
 */
record MonotoneChain(List<Link> links, boolean rises) {
    static final MonotoneChain IDENTITY = new MonotoneChain(List.of(), true);

    /** A loop could add links for ever, and no two of its states would be equal. */
    private static final int MOST_LINKS = 8;

    record Link(
            String name,
            double constant,

            @Untraced("the name and the constant say which it is")
            DoubleUnaryOperator function) {}

    @Nullable
    MonotoneChain then(Link link, boolean rising) {
        List<Link> longer = new ArrayList<>(links);
        longer.add(link);
        return longer.size() > MOST_LINKS ? null : new MonotoneChain(longer, rises == rising);
    }

    /** This and then arithmetic with a constant on the right or the left, or null if that is not monotone. */
    @Nullable
    MonotoneChain then(Operator operator, double constant, boolean onTheLeft) {
        boolean shifts = operator == Operator.ADD || operator == Operator.SUBTRACT;
        boolean scales =
                constant != 0 && (operator == Operator.MULTIPLY || (operator == Operator.DIVIDE && !onTheLeft));
        if (!Double.isFinite(constant) || !(shifts || scales)) {
            return null;
        }
        Link link = onTheLeft
                ? new Link("left ".concat(operator.name()), constant, x -> operator.apply(constant, x))
                : new Link(operator.name(), constant, x -> operator.apply(x, constant));
        return then(link, scales ? constant > 0 : operator == Operator.ADD || !onTheLeft);
    }

    double at(double start) {
        double x = start;
        for (Link link : links) {
            x = link.function.applyAsDouble(x);
        }
        return x;
    }

    void describe(Sink sink) {
        sink.flag(rises);
        sink.each(links, link -> {
            sink.number(link.name.hashCode());
            sink.number(Double.doubleToLongBits(link.constant));
        });
    }
}
