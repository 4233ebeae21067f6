package org.loopspec.runtime.engine;

import java.util.SplittableRandom;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Site;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Event;

/** {@code Math.random()}: a choice among a value near each end and one between. No value comes twice in a run. */
public final class Randomness {
    /** The topic of the {@link Event.Noted} that gives each value drawn. */
    public static final String TOPIC = "Math.random";

    private static final Intrinsic DRAWS = Intrinsic.of("host.draws", d -> d.slots(new Draws(0)));

    /** Values near an end lie in different strips, so that ids made of their first digits do not collide. */
    private static final int MARGINS = 64;

    private static final double MARGIN_WIDTH = 0x1p-16;

    private record Draws(long count) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.integer(count);
        }
    }

    private Randomness() {}

    /** Frameworks make the names of their private properties so, and nothing else depends on those. */
    private static boolean isLibraryLoading(Vm vm) {
        return vm.engine().isBrowser()
                && vm.isLoading()
                && vm.callStack().stream().allMatch(site -> Site.isLibrary(site.file()));
    }

    static double next(Embedding host) {
        Vm vm = host.vm();
        long count = vm.require(vm.intrinsic(DRAWS), Draws.class).count;
        vm.setSlots(vm.intrinsic(DRAWS), new Draws(count + 1));
        double middle = new SplittableRandom(count).nextDouble();
        if (isLibraryLoading(vm)) {
            host.assumed("that a library's random numbers are ids while it loads");
            return middle;
        }
        double margin = (count % MARGINS + middle) * MARGIN_WIDTH;
        double[] values = {middle, margin, 1 - margin};
        host.sampled("Math.random()");
        double value = values[host.decide(new BindingChoice.RandomValue(middle, host.place()))];
        host.environment().emit(new Event.Noted(TOPIC, Num.format(value)));
        return value;
    }
}
