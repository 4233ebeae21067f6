package org.loopspec.properties.programs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.programs.Construct.CLEAR_TIMER;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.MICROTASK;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.REFRESH;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.util.function.Predicate;
import net.jqwik.api.Shrinkable;
import org.junit.jupiter.api.Test;
import org.loopspec.Host;

class ProgramsTest {
    private static final Programs QUIZZES = Programs.of(TICK, PROMISE, TIMEOUT, IMMEDIATE);

    @Test
    void printsNamesAndOnlyTheVariablesThatAreUsed() {
        Program program = Program.script(
                Statement.of(TICK, Statement.of(CLEAR_TIMER)), Statement.of(TIMEOUT), Statement.of(TIMEOUT));
        assertEquals("""
                process.nextTick(() => {
                  console.log('tick');
                  clearTimeout(timeout1);
                });
                const timeout1 = setTimeout(() => console.log('timeout 1'), 0);
                setTimeout(() => console.log('timeout 2'), 0);
                """, program.text());
    }

    @Test
    void aTimerNeverRefreshesItself() {
        assertFalse(Program.script(Statement.of(TIMEOUT, Statement.of(REFRESH)))
                .listing()
                .has(REFRESH));
    }

    @Test
    void theSeedDecidesTheSample() {
        assertEquals(QUIZZES.sample(1, 50), QUIZZES.sample(1, 50));
        assertFalse(QUIZZES.sample(1, 50).equals(QUIZZES.sample(2, 50)));
        assertEquals(
                50, QUIZZES.sample(1, 50).stream().map(Program::text).distinct().count());
    }

    @Test
    void listsEveryForestOnce() {
        // There are 1, 2 and 5 forests of 1, 2 and 3 nodes, and each node is one of two constructs.
        assertEquals(
                2 + 2 * 4 + 5 * 8, Programs.of(TICK, PROMISE).ofSize(3).all().size());
    }

    @Test
    void shrinksToTheStatementsThatMatter() {
        Predicate<Program> nestsATick = program -> program.listing().all(TICK).stream()
                .anyMatch(tick -> tick.ancestors().anyMatch(outer -> outer.construct() == TIMEOUT));
        Shrinkable<Program> large = Jqwik.draw(QUIZZES.ofSize(8).arbitrary(), 1, 200).stream()
                .filter(drawn -> drawn.value().listing().entries().size() == 8 && nestsATick.test(drawn.value()))
                .findFirst()
                .orElseThrow();
        assertEquals(Program.script(Statement.of(TIMEOUT, Statement.of(TICK))), Jqwik.shrink(large, nestsATick));
    }

    @Test
    void node10GetsNeitherModulesNorQueueMicrotask() {
        for (Program program : Programs.everything().on(Host.NODE10).sample(1, 300)) {
            assertTrue(
                    program.kind() == Program.Kind.SCRIPT && !program.listing().has(MICROTASK), program::toString);
        }
    }

    @Test
    void refusesAnEmptyFamily() {
        assertThrows(IllegalArgumentException.class, () -> Programs.of(TICK).on(Host.BROWSER));
    }
}
