package org.loopspec.properties.real;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.conformance.Observation;
import org.loopspec.conformance.Observer;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.laws.Laws;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Statement;
import org.loopspec.properties.runs.Report;

/** The laws that are invariants judge real hosts, from what programs report of themselves.  */
class RealLawsTest {
    private static final int SIZE = 8;
    private static final int RUNS = 2;

    @Tag("hosts")
    @ParameterizedTest
    @MethodSource({"org.loopspec.properties.real.Settings#nodes", "org.loopspec.properties.real.Settings#browsers"})
    void aRealHostKeepsTheLaws(String command) {
        try (RealHost real = RealHost.find(command)) {
            Host host = real.model().orElseThrow();
            Set<String> met = new TreeSet<>();
            List<Program> programs = Report.FAMILY.on(host).ofSize(SIZE).sample(Settings.seed(), Settings.programs(25));
            for (Program program : programs) {
                Loopspec reporting =
                        Loopspec.of(program.fileName(), program.reportingText()).on(host);
                for (Observation.Row row : Observer.of(real, RUNS, Settings.seed())
                        .observe(reporting)
                        .rows()) {
                    String stdout = row.output().stdout();
                    if (row.runs() > 0) {
                        assertEquals(
                                List.of(),
                                broken(host, program, stdout, met),
                                () -> program.reportingText() + "printed\n" + stdout);
                    }
                }
            }
            System.out.println(
                    real.title() + ": " + programs.size() + " programs met the premises of " + met.size() + " laws");
            assertTrue(met.size() >= 5, met::toString);
        }
    }

    @Test
    void theReportOfNode10BreaksALawOfLaterVersions() {
        Program program = Program.script(
                Statement.of(Construct.IMMEDIATE, Statement.of(Construct.TICK)), Statement.of(Construct.IMMEDIATE));
        Loopspec reporting = Loopspec.of(program.fileName(), program.reportingText());
        assertEquals(
                List.of("drain-before-next-macrotask"),
                broken(
                        Host.NODE24,
                        program,
                        reporting.on(Host.NODE10).run().output().stdout(),
                        new TreeSet<>()));
        assertEquals(
                List.of(),
                broken(
                        Host.NODE24,
                        program,
                        reporting.on(Host.NODE24).run().output().stdout(),
                        new TreeSet<>()));
    }

    private static List<String> broken(Host host, Program program, String stdout, Set<String> met) {
        List<Act> acts = Report.read(program, stdout);
        List<String> broken = new ArrayList<>();
        for (Law law : Laws.all()) {
            if (law.hosts().contains(host) && law.invariant().isPresent()) {
                Invariant.Verdict verdict = law.invariant().get().judge(host, acts);
                if (verdict.premiseMet()) {
                    met.add(law.name());
                }
                verdict.breach().ifPresent(act -> broken.add(law.name()));
            }
        }
        return broken;
    }
}
