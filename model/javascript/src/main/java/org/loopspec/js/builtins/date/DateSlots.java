package org.loopspec.js.builtins.date;

import org.loopspec.js.Branded;
import org.loopspec.js.Num;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a Date: its time, which is a {@link Num} or, for a reading of the clock, {@link Symbolic}. */
public record DateSlots(Value time) implements Branded {
    /** The time, fixed if it was open. NaN for an invalid date. */
    public double millis(Vm vm) {
        return vm.toNumber(time);
    }

    /** What {@code toISOString} gives, or "Invalid Date". */
    public String isoText(Vm vm) {
        return DateText.ISO.format(vm, millis(vm));
    }

    @Override
    public String brand() {
        return "Date";
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(time);
    }
}
