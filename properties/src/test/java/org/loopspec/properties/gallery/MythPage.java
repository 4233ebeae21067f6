package org.loopspec.properties.gallery;

import static org.loopspec.properties.gallery.Generated.heading;
import static org.loopspec.properties.gallery.Generated.row;

import java.util.Locale;
import java.util.stream.Collectors;
import org.loopspec.Outcome;
import org.loopspec.loop.Ending;
import org.loopspec.properties.checks.Counterexample;
import org.loopspec.properties.laws.Finding;
import org.loopspec.properties.laws.Hosts;
import org.loopspec.properties.myths.Myth;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.Exploration;

/** The page of the gallery that refutes one myth. */
record MythPage(Myth myth, Counterexample counterexample) {
    String markdown() {
        Finding.Broken breach = counterexample.breach();
        return """
                # Myth: %s

                **False on `%s`.** %s

                ## The counterexample

                jqwik found this program and shrank it.

                %s%s
                ## The run

                At step %d, %s.

                ![The run, with the offending step marked](run.svg)
                %s
                ## What is true

                **%s** (%s). %s

                [All laws](../../../docs/laws.md) · [All myths](../README.md)
                """.formatted(
                myth.claim().statement(),
                myth.model().host().id(),
                myth.why(),
                listing(breach.run().exploration()),
                breach.rival()
                        .map(rival -> "\nThe myth says that this other program does the same.\n\n" + listing(rival))
                        .orElse(""),
                breach.step() + 1,
                breach.complaint(),
                replay(),
                myth.truth().name(),
                Hosts.describe(myth.truth().hosts()),
                myth.truth().statement());
    }

    /** The command line has no way to ask for a variation of the rules. */
    private String replay() {
        String file = "counterexamples/gallery/" + myth.name() + "/"
                + counterexample.program().fileName();
        return myth.model().machine().isPresent()
                ? ""
                : "\nTo replay it:\n\n```sh\n" + counterexample.replayCommand(file) + "\n```\n";
    }

    private static String listing(Exploration exploration) {
        Program program = exploration.program();
        String kind = program.kind() == Program.Kind.MODULE ? "It is an ES module.\n\n" : "";
        return "```js\n" + program.text() + "```\n\n" + kind + heading("Every output", "Usual", "Least lag")
                + exploration.loopspec().outcomes().all().stream()
                        .map(MythPage::outcome)
                        .collect(Collectors.joining());
    }

    private static String outcome(Outcome outcome) {
        String lines = outcome.lines().isEmpty() ? "nothing" : "`" + String.join("`, `", outcome.lines()) + "`";
        Ending.Kind end = outcome.ending().kind();
        String ending = end == Ending.Kind.EXITED ? "" : " (" + end.name().toLowerCase(Locale.ROOT) + ")";
        return row(lines + ending, outcome.usual() ? "yes" : "no", outcome.lagMs() + " ms");
    }
}
