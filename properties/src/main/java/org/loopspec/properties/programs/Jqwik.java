package org.loopspec.properties.programs;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.facades.ShrinkingSupportFacade;
import net.jqwik.api.lifecycle.TryExecutionResult;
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

    /** The smallest program that jqwik can reach from a failing one, and that still fails. */
    public static Program shrink(Shrinkable<Program> failing, Predicate<Program> fails) {
        AssertionError failure = new AssertionError();
        Map<String, Boolean> known = new HashMap<>();
        return inSession(() -> ShrinkingSupportFacade.implementation.shrink(
                failing,
                program -> known.computeIfAbsent(program.toString(), text -> fails.test(program))
                        ? TryExecutionResult.falsified(failure)
                        : TryExecutionResult.satisfied(),
                failure));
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
