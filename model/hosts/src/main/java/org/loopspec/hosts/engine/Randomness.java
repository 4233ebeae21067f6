package org.loopspec.hosts.engine;

import java.util.SplittableRandom;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;

/** {@code Math.random()}: a choice among both ends and a value between. No value comes twice in a run. */
public final class Randomness {
    /** The topic of the {@link Event.Noted} that gives each value drawn. */
    public static final String TOPIC = "Math.random";

    private static final Intrinsic DRAWS = Intrinsic.of("host.draws", d -> d.slots(new Draws(0)));

    private record Draws(long count) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.integer(count);
        }
    }

    private Randomness() {}

    static double next(Embedding host) {
        Vm vm = host.vm();
        long count = vm.require(vm.intrinsic(DRAWS), Draws.class).count;
        vm.setSlots(vm.intrinsic(DRAWS), new Draws(count + 1));
        double[] values = {new SplittableRandom(count).nextDouble(), count * 0x1p-53, 1 - (count + 1) * 0x1p-53};
        String caller = new Label("Math.random()", "", host.place()).text();
        host.sampled("Math.random()");
        double value = values[
                host.decide(Choice.of(
                        "random",
                        values.length,
                        0,
                        option -> caller
                                + switch (option) {
                                    case 0 -> " gives " + values[0];
                                    case 1 -> " gives about 0";
                                    default -> " gives almost 1";
                                }))];
        host.environment().emit(new Event.Noted(TOPIC, Num.format(value)));
        return value;
    }
}
