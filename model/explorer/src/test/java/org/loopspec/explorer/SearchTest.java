package org.loopspec.explorer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchTest {
    private static final Budget AMPLE = new Budget(1_000_000, Long.MAX_VALUE);
    private static final Progress WAITS = new Progress(1, 0, false);
    private static final Progress SERVES = new Progress(0, 1, false);

    @Test
    void runsThatPrintInDifferentOrdersStillMerge() {
        assertEquals(32, Toy.race(5).graph().size());
        assertEquals(120, Toy.race(5).words(1000).size());
    }

    @Test
    void anOutputIsListedOnceHoweverItIsSplitAmongEdges() {
        Toy toy = new Toy()
                .edge(0, "ab", 1)
                .edge(0, "a", 2)
                .edge(2, "", 3)
                .edge(3, "b", 1)
                .edge(1, "c", -1);
        Words<Character, Integer> words = new Words<>(toy.graph());
        assertEquals("abc", Toy.text(words.next().orElseThrow().output()));
        assertEquals(Optional.empty(), words.next());
    }

    @Test
    void deadEndsPrintNothing() {
        assertEquals(List.of("b"), new Toy().edge(0, "a", 1).edge(0, "b", -1).words(10));
    }

    @Test
    void aCycleThatKeepsWorkWaitingIsNoRunButItsExitsAre() {
        assertEquals(
                List.of("b", "ab", "aab"),
                new Toy().edge(0, "a", 0, WAITS).edge(0, "b", -1).words(3));
    }

    @Test
    void aFairCycleTakesADetourToServeWhatItKeepsWaiting() {
        Toy toy = new Toy()
                .edge(0, "", 1)
                .edge(1, "a", 1, WAITS)
                .edge(1, "b", 2, SERVES)
                .edge(2, "", 1);
        assertEquals("(ab)", toy.words(1).get(0));
    }

    @Test
    void aCycleWithNoOtherWayOnIsNotListedForEver() {
        assertEquals(
                List.of("a(bc)", "abc(bc)"),
                new Toy().edge(0, "a", 1).edge(1, "b", 2).edge(2, "c", 1).words(100));
    }

    @Test
    void aFairCycleIsFoundInsideAnUnfairComponent() {
        Toy toy = new Toy()
                .edge(0, "", 1, WAITS)
                .edge(1, "", 0, WAITS)
                .edge(1, "", 2)
                .edge(2, "", 1);
        assertEquals(1, Cycles.all(toy.graph()).get(0).node());
    }

    @Test
    void onlyACycleThatStarvesThroughoutIsStarvation() {
        Progress starving = new Progress(0, 0, true);
        assertEquals(
                List.of(),
                Cycles.starving(
                        new Toy().edge(0, "", 1, starving).edge(1, "", 0).graph()));
        assertEquals(
                1,
                Cycles.starving(new Toy()
                                .edge(0, "", 1, starving)
                                .edge(1, "", 0, starving)
                                .graph())
                        .size());
    }

    @Test
    void thePathOfEachWordPrintsIt() {
        Toy toy = Toy.race(4);
        Graph<Character, Integer> graph = toy.graph();
        Words<Character, Integer> words = new Words<>(graph);
        for (int i = 0; i < 24; i++) {
            Word<Character, Integer> word = words.next().orElseThrow();
            List<Character> printed = new ArrayList<>();
            graph.follow(
                    toy,
                    words.pathOf(word),
                    (state, option) -> printed.addAll(toy.take(state, option).output()));
            assertEquals(word.output(), printed);
        }
    }

    @Test
    void seekingStopsAtTheGoalAndGivesThePath() {
        Toy toy = new Toy().edge(0, "a", -1).edge(0, "b", 1).edge(1, "c", -2);
        Search<Integer, Character, Integer> search =
                Search.seeking(ending -> ending == -2, toy, AMPLE, Supervisor.ALONE);
        search.finish();
        assertEquals("bc", Toy.text(search.graph().output(search.pathToGoal().orElseThrow())));
    }

    @Test
    void eachBudgetNamesItself() {
        assertEquals(Optional.of(Shortage.STATES), shortage(new Budget(10, Long.MAX_VALUE)));
        assertEquals(Optional.of(Shortage.STEPS), shortage(new Budget(1000, 10)));
        assertEquals(Optional.empty(), shortage(AMPLE));
    }

    private static Optional<Shortage> shortage(Budget budget) {
        Search<Integer, Character, Integer> search = Search.ofAll(Toy.race(8), budget, Supervisor.ALONE);
        search.finish();
        return search.shortage();
    }

    @Test
    void theOrderInWhichABatchIsComputedMakesNoDifference() {
        Supervisor backwards = new Supervisor() {
            @Override
            public void forEach(int count, IntConsumer job) {
                IntStream.range(0, count).forEach(i -> job.accept(count - 1 - i));
            }
        };
        assertEquals(targetsFound(Supervisor.ALONE), targetsFound(backwards));
    }

    private static List<Integer> targetsFound(Supervisor supervisor) {
        Search<Integer, Character, Integer> search =
                Search.ofAll(Toy.race(12), new Budget(1_000_000, 9_000), supervisor);
        search.finish();
        return IntStream.range(0, search.graph().edgeCount())
                .mapToObj(search.graph()::target)
                .toList();
    }
}
