package org.loopspec.properties.programs;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import net.jqwik.api.sessions.JqwikSession;

/**
 * jqwik's generation and shrinking, outside a {@code @Property} method. Such a method takes one thread and one claim;
 * this lets many laws share each program, and many threads share the programs.
 */
public final class Jqwik {
    /** A family counts as used up after so many draws for each program that is wanted. */
    private static final int DRAWS_PER_PROGRAM = 20;

    private Jqwik() {}

    /** Draws different programs, each of which remembers how to shrink. */
    public static List<Shrinkable<Program>> draw(Arbitrary<Program> programs, long seed, int count) {
        return inSession(() -> {
            RandomGenerator<Program> generator = programs.generator(count);
            Set<String> seen = new HashSet<>();
            return generator.stream(new Random(seed))
                    .limit((long) count * DRAWS_PER_PROGRAM)
                    .filter(drawn -> seen.add(drawn.value().toString()))
                    .limit(count)
                    .toList();
        });
    }

    /** The smallest program that a failing one shrinks to, one step at a time, and that still fails. */
    public static Program shrink(Shrinkable<Program> failing, Predicate<Program> fails) {
        Map<String, Boolean> known = new HashMap<>();
        Shrinkable<Program> smallest = failing;
        while (true) {
            ShrinkingDistance distance = smallest.distance();
            Optional<Shrinkable<Program>> simpler = smallest.shrink()
                    .filter(other -> other.distance().compareTo(distance) < 0)
                    .sorted(Comparator.comparing(Shrinkable::distance))
                    .filter(other -> known.computeIfAbsent(other.value().toString(), text -> fails.test(other.value())))
                    .findFirst();
            if (simpler.isEmpty()) {
                return smallest.value();
            }
            smallest = simpler.get();
        }
    }

    /** jqwik's stores are shared by all threads, and are not made for it. */
    private static synchronized <T> T inSession(Supplier<T> work) {
        if (JqwikSession.isActive()) {
            return work.get();
        }
        JqwikSession.start();
        try {
            return work.get();
        } finally {
            JqwikSession.finish();
        }
    }
}
