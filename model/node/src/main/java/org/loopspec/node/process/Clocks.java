package org.loopspec.node.process;

import java.math.BigInteger;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.engine.WallClock;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.UserTiming;
import org.loopspec.runtime.web.events.EventTarget;

/** {@code performance} and {@code process.hrtime}. Both move in whole milliseconds. */
public final class Clocks {
    private static final BigInteger BILLION = BigInteger.valueOf(1_000_000_000);

    static final Intrinsic HRTIME = Intrinsic.of("process.hrtime", d -> {
        d.function("hrtime", 1, Clocks::hrtime);
        d.method("bigint", 0, (vm, args) -> Embedding.of(vm).wallClock().nanoseconds());
    });

    public static final Intrinsic PERFORMANCE = Intrinsic.of("performance", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        d.method("now", 0, (vm, args) -> Embedding.of(vm).wallClock().monotonic());
        d.value("timeOrigin", Num.of(WallClock.TIME_ORIGIN));
        UserTiming.declare(d);
        d.unmodelled(
                "clearResourceTimings",
                "eventLoopUtilization",
                "markResourceTiming",
                "nodeTiming",
                "setResourceTimingBufferSize",
                "onresourcetimingbufferfull",
                "timerify",
                "toJSON");
    });

    /** The module {@code perf_hooks}. */
    public static final Intrinsic MODULE = Intrinsic.of("perf_hooks", d -> {
        d.enumerable();
        d.value("performance", PERFORMANCE);
        d.unmodelled(("constants createHistogram eventLoopUtilization monitorEventLoopDelay timerify Performance"
                        + " PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver"
                        + " PerformanceObserverEntryList PerformanceResourceTiming")
                .split(" "));
        if (d.engine().since(26)) {
            d.unmodelled("createSlidingWindowHistogram", "importHistogram");
        }
    });

    private Clocks() {}

    private static Value hrtime(Vm vm, Args args) {
        BigInteger nanos = vm.toBigInt(Embedding.of(vm).wallClock().nanoseconds());
        if (!args.get(0).isUndefined()) {
            Obj earlier = Validate.array(vm, args.get(0), "time");
            Plain.require(vm, vm.lengthOf(earlier) == 2, "process.hrtime");
            nanos = nanos.subtract(
                            BigInteger.valueOf(vm.toLength(vm.get(earlier, 0))).multiply(BILLION))
                    .subtract(BigInteger.valueOf(vm.toLength(vm.get(earlier, 1))));
        }
        BigInteger[] parts = nanos.divideAndRemainder(BILLION);
        return vm.newArray(Num.of(parts[0].longValue()), Num.of(parts[1].longValue()));
    }
}
