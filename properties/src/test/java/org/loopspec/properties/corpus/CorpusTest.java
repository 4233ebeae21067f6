package org.loopspec.properties.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.Host;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Verdict;

/** Holds the model to what real hosts printed. */
class CorpusTest {
    static Stream<Case> recordings() throws IOException {
        return Case.all().stream().filter(recorded -> recorded.bug().isEmpty() && !recorded.needsLibrary());
    }

    static Stream<Case> plantedBugs() throws IOException {
        return Case.all().stream().filter(recorded -> recorded.bug().isPresent() && !recorded.needsLibrary());
    }

    static Stream<Case> onTheLibrary() throws IOException {
        return Case.all().stream().filter(recorded -> recorded.needsLibrary() && recorded.host() == Host.NODE24);
    }

    @Tag("hosts")
    @ParameterizedTest
    @MethodSource("onTheLibrary")
    void theSameHoldsOnNodesOwnLibrary(Case recorded) {
        if (recorded.bug().isPresent()) {
            findsEachPlantedBugAndNoneInItsRepairedTwin(recorded);
        } else {
            allowsAllThatWasSeenAndNoMoreWhereThereIsNoRace(recorded);
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void allowsAllThatWasSeenAndNoMoreWhereThereIsNoRace(Case recorded) {
        Loopspec program = recorded.program().maxOutcomes(100);
        Outcomes outcomes = program.outcomes();
        for (Case.Seen seen : recorded.seen()) {
            assertTrue(
                    outcomes.all().stream().anyMatch(seen::matches)
                            || (!outcomes.complete()
                                    && program.explain(seen.stdout(), false) instanceof LogVerdict.Possible),
                    () -> recorded + " forbids " + seen);
        }
        if (recorded.single()) {
            assertTrue(outcomes.complete(), () -> recorded + ": " + outcomes.coverage());
            assertTrue(
                    outcomes.all().stream()
                            .allMatch(outcome -> recorded.seen().get(0).matches(outcome)
                                    && outcome.ending().hasStatus()),
                    () -> recorded + " has " + outcomes.stdouts());
        }
    }

    @ParameterizedTest
    @MethodSource("plantedBugs")
    void findsEachPlantedBugAndNoneInItsRepairedTwin(Case recorded) {
        Verdict verdict = recorded.program().check();
        assertEquals(recorded.bug().orElseThrow(), verdict.failure().isPresent(), recorded::toString);
        assertTrue(
                verdict.failure().isPresent() || verdict.coverage().stoppedBy().isEmpty(), recorded::toString);
    }

    @Test
    void theUsualRunIsTheCommonestRealOneInThreeQuartersOfNodesRaces() throws IOException {
        List<Case> races = recordings()
                .filter(recorded -> !recorded.single() && recorded.host().isNode())
                .toList();
        long agreeing = races.stream()
                .filter(race -> race.program()
                        .run()
                        .output()
                        .stdout()
                        .equals(race.seen().get(0).stdout()))
                .count();
        assertTrue(agreeing * 4 >= races.size() * 3L, agreeing + " of " + races.size());
    }
}
