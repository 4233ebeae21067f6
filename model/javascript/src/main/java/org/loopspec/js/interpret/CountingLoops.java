package org.loopspec.js.interpret;

import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Does the iterations of a loop that only counts, all at once and with the same rounding. */
final class CountingLoops {
    private static final double FEWEST_ITERATIONS = 1000;

    /** Bare additions are so much quicker than iterations that this many cost one unit of fuel. */
    private static final int ADDITIONS_PER_UNIT = 32;

    private CountingLoops() {}

    /** How many iterations are left, or zero if they are to be done one by one. */
    static Value remaining(Vm vm, Value counter, Value limit, boolean inclusive, Value[] totals) {
        for (Value total : totals) {
            if (!(total instanceof Num)) {
                return Num.of(0);
            }
        }
        if (!(counter instanceof Num from && limit instanceof Num to && isExact(from.value()))) {
            return Num.of(0);
        }
        double end = inclusive ? Math.floor(to.value()) + 1 : Math.ceil(to.value());
        double count = end - from.value();
        if (!isExact(end) || !isExact(count) || count < FEWEST_ITERATIONS) {
            return Num.of(0);
        }
        vm.embedder().iterationsSkipped((long) count);
        return Num.of(count);
    }

    /** A total after so many terms are added to it in turn, each larger than the last by the slope. */
    static Value series(Vm vm, double total, double first, int slope, double count) {
        double ramp = slope * (count * (count - 1));
        if (isExact(total) && isExact(first) && isExact(Math.abs(total) + count * Math.abs(first) + ramp)) {
            return Num.of(total + count * first + ramp / 2);
        }
        vm.spend((long) count / ADDITIONS_PER_UNIT);
        double sum = total;
        double term = first;
        for (long left = (long) count; left > 0; left--) {
            sum += term;
            term += slope;
        }
        return Num.of(sum);
    }

    private static boolean isExact(double number) {
        return number == Math.rint(number) && Math.abs(number) <= Num.MAX_SAFE_INTEGER;
    }
}
