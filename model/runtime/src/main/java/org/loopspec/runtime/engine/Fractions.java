package org.loopspec.runtime.engine;

import java.util.function.DoublePredicate;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;

/**
 * The fractions of a millisecond that Node's fine clocks show. Zones count whole milliseconds, which reach both sides
 * of any one limit. So fractions matter only to a program that has two limits within the same millisecond, and then
 * a few are tried.
 */
final class Fractions {
    private static final Presumption DO_NOT_MATTER = new Presumption("fractions");

    /** Where the program's limit lies in each millisecond that has one; or without the presumption, the fraction. */
    private static final Intrinsic KNOWN = Intrinsic.of("clock.fractions", d -> d.inherits(null));

    private static final String FRACTION = "fraction";

    /** Limits that are closer than one of so many parts of a millisecond are the same. */
    private static final int PARTS = 1024;

    private Fractions() {}

    /** What is added to each span of time in this run. */
    static double inRun(Vm vm) {
        if (DO_NOT_MATTER.holds(vm)) {
            return 0;
        }
        if (!vm.has(vm.intrinsic(KNOWN), FRACTION)) {
            Embedding host = Embedding.of(vm);
            host.sampled("fractions of a millisecond");
            BindingChoice.Fraction choice = new BindingChoice.Fraction();
            vm.define(vm.intrinsic(KNOWN), FRACTION, Num.of((double) host.decide(choice) / choice.size()));
        }
        return vm.toNumber(vm.get(vm.intrinsic(KNOWN), FRACTION));
    }

    /** Notes a limit: the last whole millisecond before it, and which fractions of the next are before it too. */
    static void noteLimit(Vm vm, long millis, DoublePredicate isBefore) {
        if (!DO_NOT_MATTER.holds(vm)) {
            return;
        }
        int before = 0;
        for (int step = PARTS / 2; step > 0; step /= 2) {
            before += isBefore.test((before + step - 0.5) / PARTS) ? step : 0;
        }
        String key = Long.toString(millis);
        Value known = vm.get(vm.intrinsic(KNOWN), key);
        if (known.isUndefined()) {
            vm.define(vm.intrinsic(KNOWN), key, Num.of(before));
        } else if (vm.toInt32(known) != before) {
            DO_NOT_MATTER.refute(vm);
        }
    }
}
