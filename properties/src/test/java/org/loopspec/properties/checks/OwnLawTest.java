package org.loopspec.properties.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.programs.Construct.ENDLESS_TICKS;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Schedule;
import org.loopspec.Trace;
import org.loopspec.properties.general.FullSearch;
import org.loopspec.properties.general.Scope;
import org.loopspec.properties.laws.Finding;
import org.loopspec.properties.laws.Hosts;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.laws.Laws;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Memory;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.programs.Statement;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.History;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Model;
import org.loopspec.properties.runs.Race;

/** What a user's test does with a law of its own. */
class OwnLawTest {
    static final Law TIMERS_FIRST = Law.named("timers first", Hosts.NODE, "No immediate passes a timer.")
            .firstWins("both wait", run -> run.races(Job::isTimer, Job::isImmediate));

    @Test
    void aTrueLawPasses() {
        // This is the example in docs/laws.md.
        Law law = Law.named("promises-first", Hosts.NODE, "No timer passes a promise that was queued beside it.")
                .firstWins(
                        "both wait",
                        run -> run.races(Job::isMicrotask, Job::isTimer).filter(Race::sharesOrigin));
        Survey survey = new Survey(List.of(law));
        survey.random(Model.of(Host.NODE24), Programs.of(PROMISE, TIMEOUT, IMMEDIATE), /* seed= */ 1, /* count= */ 200);
        assertTrue(survey.tally().premiseMet(law) > 0);

        assertTrue(survey.tally().toString().contains("200 programs"), survey.tally()::toString);
    }

    @Test
    void aConstructOfOnesOwnJoinsTheGenerator() {
        Construct later = Construct.of("later", Hosts.NODE, "setImmediate(() => setImmediate([[]]));");
        Law law = Laws.named("immediates-keep-order");
        Survey survey = new Survey(List.of(law));
        survey.random(Model.of(Host.NODE24), Programs.of(later, IMMEDIATE), /* seed= */ 1, /* count= */ 50);
        assertTrue(survey.tally().premiseMet(law) > 0);
    }

    @Test
    void aLawJudgesAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("app.js"), "setTimeout(() => {}); setImmediate(() => {});");
        BrokenLaw.unlessHolds(
                Laws.named("phases-come-in-order"), Loopspec.of(file).on(Host.NODE24));

        String report = assertThrows(AssertionError.class, () -> BrokenLaw.unlessHolds(TIMERS_FIRST, Loopspec.of(file)))
                .getMessage();
        assertTrue(report.contains("./loopspec run " + file), report);
        assertThrows(
                IllegalArgumentException.class,
                () -> BrokenLaw.unlessHolds(Laws.named("finite-programs-end"), Loopspec.of(file)));
    }

    @Test
    void anInvariantOfOnesOwnIsCheckedOnAllPrograms() {
        Law law = Law.named(
                        "ticks-beat-immediates", Hosts.NODE, "No immediate passes a tick, unless something has thrown.")
                .always(
                        "both wait",
                        Invariant.before(
                                        Waitlist.TICK::equals, Waitlist.IMMEDIATE::equals, "an immediate passes a tick")
                                .onlyIf(Memory::isCalm));
        FullSearch.Holds result = FullSearch.of(Model.of(Host.NODE24), List.of(law), Scope.of(4, TICK, IMMEDIATE))
                .orFail();
        assertTrue(result.met().contains(law));
    }

    @Test
    void aFalseLawFailsWithItsProgramAndACommandThatReplaysIt() throws IOException {
        Survey survey = new Survey(List.of(TIMERS_FIRST));
        String report = assertThrows(
                        AssertionError.class,
                        () -> survey.exhaustive(Model.of(Host.NODE22), Families.QUIZZES.ofSize(2)))
                .getMessage();

        Path folder = Survey.FOLDER.resolve("timers-first").toAbsolutePath();
        Schedule schedule = Schedule.parse(Files.readString(folder.resolve("schedule.txt")));
        Path program = folder.resolve("program.js");
        assertTrue(report.contains("./loopspec run " + program + " --host node22 --schedule " + schedule), report);
        assertEquals(
                List.of("immediate", "timeout"),
                Loopspec.of(program)
                        .on(Host.NODE22)
                        .run(schedule, event -> {})
                        .output()
                        .lines());
    }

    @Test
    void theScheduleOfEveryWalkedRunReplaysIt() {
        for (Program program :
                Programs.everything().with(ENDLESS_TICKS).on(Host.NODE24).sample(1, 100)) {
            Exploration exploration = new Exploration(program, Model.of(Host.NODE24));
            for (History run : exploration.runs().stream().limit(10).toList()) {
                Trace replayed = exploration.loopspec().trace(run.schedule());
                assertEquals(rulesOf(run.trace()), rulesOf(replayed), program::toString);
            }
        }
    }

    @Test
    void aProgramThatNeverMeetsThePremiseSaysSo() {
        Exploration timerAlone = new Exploration(Program.script(Statement.of(TIMEOUT)), Model.of(Host.NODE24));
        assertInstanceOf(Finding.Vacuous.class, TIMERS_FIRST.judge().apply(timerAlone));
    }

    @Test
    void aSurveyOnAHostThatNoLawNamesIsRefused() {
        Survey survey = new Survey(List.of(TIMERS_FIRST));
        assertThrows(
                IllegalArgumentException.class, () -> survey.random(Model.of(Host.BROWSER), Families.TASKS, 1, 10));
    }

    private static List<String> rulesOf(Trace trace) {
        return trace.steps().stream().map(step -> step.rule().name()).toList();
    }
}
