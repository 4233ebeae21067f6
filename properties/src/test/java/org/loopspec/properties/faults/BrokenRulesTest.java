package org.loopspec.properties.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Schedule;
import org.loopspec.loop.node.DrainFaults;
import org.loopspec.properties.checks.Counterexample;
import org.loopspec.properties.checks.Survey;
import org.loopspec.properties.general.FullSearch;
import org.loopspec.properties.general.Scope;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.laws.Laws;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.Model;

/** A law that cannot fail proves nothing. */
class BrokenRulesTest {
    private static final long SEED = 1;
    private static final int TRIES = 1000;

    @ParameterizedTest
    @MethodSource("org.loopspec.properties.faults.Fault#all")
    void theLawCatchesItsFault(Fault fault) {
        Counterexample caught = new Survey(List.of(fault.law()))
                .falsify(fault.model(), fault.family(), SEED, TRIES)
                .orElseThrow(() -> new AssertionError("not caught: " + fault));

        Exploration unbroken =
                new Exploration(caught.program(), Model.of(fault.model().host()));
        assertTrue(Counterexample.in(unbroken, fault.law()).isEmpty(), () -> "not the fault's doing: " + caught);
    }

    static Stream<Fault> faultsOfInvariants() {
        return Fault.all().stream().filter(fault -> fault.law().invariant().isPresent());
    }

    @ParameterizedTest
    @MethodSource("faultsOfInvariants")
    void theFullSearchCatchesItToo(Fault fault) {
        boolean isCaught = Scope.themes(fault.model().host(), 3).stream()
                .anyMatch(theme ->
                        FullSearch.of(fault.model(), List.of(fault.law()), theme) instanceof FullSearch.Broken);
        assertTrue(isCaught, () -> "not caught: " + fault);
    }

    @Test
    void whatTheFullSearchFindsIsTurnedIntoJavaScriptAndDrawn() throws IOException {
        List<Law> law = List.of(Laws.named("drain-before-next-macrotask"));
        String report = assertThrows(
                        AssertionError.class,
                        () -> FullSearch.of(Model.of(Host.NODE10), law, Scope.all(2))
                                .orFail())
                .getMessage();
        assertTrue(Files.readAllLines(fileAfter("Program:", report)).size() <= 8, report);
        assertTrue(Files.readString(fileAfter("Diagram:", report)).contains("<svg"), report);
    }

    @Test
    void everyLawHasAFault() {
        assertEquals(
                Laws.all().stream().map(Law::name).sorted().toList(),
                Fault.all().stream().map(fault -> fault.law().name()).sorted().toList());
    }

    @Test
    void swappingTicksAndMicrotasksFailsWithAShortProgramAndItsDiagram() throws IOException {
        Model swapped = DrainFaults.SWAPPED_QUEUES;
        String report = assertThrows(
                        AssertionError.class,
                        () -> new Survey(Laws.all()).random(swapped, Families.QUIZZES, SEED, TRIES))
                .getMessage();

        String account = report.substring(0, report.indexOf("Program:"));
        assertTrue(
                Files.readString(Path.of("../docs/laws.md"))
                        .replace("\r\n", "\n")
                        .contains(account),
                account);

        Path program = fileAfter("Program:", report);
        assertTrue(Files.readAllLines(program).size() <= 5, report);
        assertTrue(Files.readString(fileAfter("Diagram:", report)).contains("<svg"), report);

        Schedule schedule = Schedule.parse(Files.readString(fileAfter("Schedule:", report)));
        List<String> replayed = Loopspec.of(program)
                .onMachine(swapped.machine().orElseThrow())
                .run(schedule, event -> {})
                .output()
                .lines();
        assertTrue(report.contains("Output:   " + String.join(", ", replayed) + "\n"), report);
    }

    private static Path fileAfter(String heading, String report) {
        String line = report.lines()
                .filter(text -> text.startsWith(heading))
                .findFirst()
                .orElseThrow();
        return Path.of(line.substring(heading.length()).strip());
    }
}
