package org.loopspec.properties.laws;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.Host;
import org.loopspec.properties.checks.Survey;
import org.loopspec.properties.runs.Model;

class ApiLawsTest {
    static Stream<ApiLaws.Trial> builtIn() {
        return ApiLaws.TRIALS.stream().filter(trial -> !trial.needsNode());
    }

    static Stream<ApiLaws.Trial> onNodesLibrary() {
        return ApiLaws.TRIALS.stream().filter(ApiLaws.Trial::needsNode);
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void theLawHolds(ApiLaws.Trial trial) {
        survey(trial, trial.law().hosts().contains(Host.NODE24) ? Host.NODE24 : Host.BROWSER, 30);
    }

    @Tag("hosts")
    @ParameterizedTest
    @MethodSource("onNodesLibrary")
    void theLawHoldsOnNodesLibrary(ApiLaws.Trial trial) {
        survey(trial, Host.NODE24, 15);
    }

    private static void survey(ApiLaws.Trial trial, Host host, int programs) {
        Survey survey = new Survey(List.of(trial.law()));
        survey.random(Model.of(host), trial.family(), 1, programs);
        assertTrue(survey.tally().premiseMet(trial.law()) >= 2, survey.tally()::toString);
    }
}
