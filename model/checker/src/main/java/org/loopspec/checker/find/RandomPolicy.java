package org.loopspec.checker.find;

import java.util.SplittableRandom;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice;

/**
 * Gives callbacks random priorities, as delays. A callback keeps its delay while it waits, so it can be passed by any
 * number of others, which picking at each choice anew makes all but impossible. Each run draws its own share of
 * delayed callbacks and its own scale, since a race may need one slow operation or many.
 */
final class RandomPolicy implements Policy {
    private static final double SHORTEST_MICROS = 100;
    private static final double[] SHARES = {1, 0.5, 0.2, 0.05};
    private static final double[] ODD_CHOICES = {0, 0.02, 0.1, 0.4};

    private final SplittableRandom random;
    private final DefaultScheduler scheduler = new DefaultScheduler(this::delay);
    private final double share;
    private final double scale;

    /** How often a choice that is not among callbacks, such as one about the clock, goes any way. */
    private final double oddChoices;

    RandomPolicy(long seed, long longestMicros) {
        this.random = new SplittableRandom(seed);
        this.share = SHARES[random.nextInt(SHARES.length)];
        this.oddChoices = ODD_CHOICES[random.nextInt(ODD_CHOICES.length)];
        this.scale =
                SHORTEST_MICROS * Math.pow(Math.max(1, (double) longestMicros / SHORTEST_MICROS), random.nextDouble());
    }

    private long delay() {
        return random.nextDouble() < share ? (long) (scale * random.nextDouble()) : 0;
    }

    @Override
    public int choose(Choice choice) {
        boolean isAmongCallbacks = choice instanceof LoopChoice.NextIo || choice instanceof LoopChoice.NextTask;
        int option = !isAmongCallbacks && random.nextDouble() < oddChoices
                ? random.nextInt(choice.size())
                : scheduler.next(choice);
        scheduler.take(choice, option);
        return option;
    }

    @Override
    public void hear(Event event) {
        scheduler.hear(event);
    }
}
