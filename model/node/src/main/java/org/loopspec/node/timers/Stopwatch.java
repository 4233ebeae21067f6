package org.loopspec.node.timers;

import io.vavr.collection.HashMap;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * A test's time limit, measured by the delays of the timers that it has waited for, one after another. That much time
 * has surely passed, whatever the lag. It reads no clock, so it adds no choice and no state to a search.
 */
public final class Stopwatch {
    private static final String WHY = "two runs that meet are one; the limit then counts from the way that came first";

    /** With {@code due}, the reading at which each timer that was set under this limit fires. */
    private record Watch(
            Value onLimit,
            long limit,
            @Untraced(WHY) long waited,
            @Untraced(WHY) HashMap<Obj, Long> due) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(onLimit);
            tracer.integer(limit);
        }
    }

    private static final Watch OFF = new Watch(Value.UNDEFINED, 0, 0, HashMap.empty());
    private static final Intrinsic WATCH = Intrinsic.of("test.stopwatch", d -> d.slots(OFF));

    private Stopwatch() {}

    /** Starts from zero, and calls a function before the first timer that is due past the limit. Zero is no limit. */
    public static void watch(Vm vm, long limit, Value onLimit) {
        vm.setSlots(vm.intrinsic(WATCH), new Watch(onLimit, limit, 0, HashMap.empty()));
    }

    static void noteSet(Vm vm, Obj timeout, long delay) {
        Watch watch = current(vm);
        if (watch.limit > 0) {
            HashMap<Obj, Long> due = watch.due.put(timeout, watch.waited + delay);
            vm.setSlots(vm.intrinsic(WATCH), new Watch(watch.onLimit, watch.limit, watch.waited, due));
        }
    }

    /** An unreferenced timer, such as that of an idle socket, is not one that the test waits for. */
    static void noteFired(Vm vm, Obj timeout, Scheduled timer) {
        Watch watch = current(vm);
        if (watch.limit == 0 || timer.duration == 0 || !timer.referenced) {
            return;
        }
        long waited = Math.max(watch.waited, watch.due.getOrElse(timeout, 0L));
        if (waited > watch.limit) {
            vm.setSlots(vm.intrinsic(WATCH), OFF);
            vm.call(watch.onLimit, Value.UNDEFINED);
            return;
        }
        HashMap<Obj, Long> due =
                timer.repeats ? watch.due.put(timeout, waited + (long) timer.duration) : watch.due.remove(timeout);
        vm.setSlots(vm.intrinsic(WATCH), new Watch(watch.onLimit, watch.limit, waited, due));
    }

    private static Watch current(Vm vm) {
        return vm.isPristine(WATCH) ? OFF : vm.require(vm.intrinsic(WATCH), Watch.class);
    }
}
