package org.loopspec.properties.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import net.jqwik.api.Shrinkable;
import org.loopspec.Loopspec;
import org.loopspec.counterexamples.diagram.Diagram;
import org.loopspec.counterexamples.diagram.RunDiagram;
import org.loopspec.properties.laws.Finding;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.programs.Jqwik;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.runs.Exploration;
import org.loopspec.properties.runs.Model;

/** A run that breaks a law. */
public record Counterexample(Law law, Finding.Broken breach) {
    /** The counterexample that this program is, if it is one. */
    public static Optional<Counterexample> in(Exploration exploration, Law law) {
        return law.judge().apply(exploration) instanceof Finding.Broken breach
                ? Optional.of(new Counterexample(law, breach))
                : Optional.empty();
    }

    /** The smallest counterexample that jqwik can make of a program that breaks the law. */
    static Counterexample shrunk(Shrinkable<Program> failing, Model model, Law law) {
        Program smallest = Jqwik.shrink(
                failing, program -> in(new Exploration(program, model), law).isPresent());
        return in(new Exploration(smallest, model), law).orElseThrow();
    }

    private Exploration exploration() {
        return breach.run().exploration();
    }

    public Program program() {
        return exploration().program();
    }

    /** The run, with the offending step marked. */
    public Diagram diagram(String title) {
        Loopspec loopspec = exploration().loopspec();
        return RunDiagram.of(loopspec.trace(breach.run().schedule()), title, loopspec.source())
                .marking(breach.step(), breach.complaint())
                .draw();
    }

    /** The command that replays the run, given where the program has been saved. */
    public String replayCommand(String file) {
        String clicks = exploration().loopspec().circumstances().clicks().stream()
                .map(selector -> " --click " + selector)
                .collect(Collectors.joining());
        return "./loopspec run " + file + " --host "
                + exploration().model().host().id() + clicks + " --schedule "
                + breach.run().schedule();
    }

    /** Writes the program, the schedule and the diagram into a folder named for the law, and tells a person so. */
    public String writeUnder(Path root) {
        Path folder =
                root.resolve(law.name().replaceAll("[^\\p{L}\\p{N}]+", "-")).toAbsolutePath();
        Path program = exploration().isGenerated()
                ? folder.resolve(program().fileName())
                : exploration().loopspec().source().file();
        Path schedule = folder.resolve("schedule.txt");
        Path diagram = folder.resolve("run.svg");
        try {
            Files.createDirectories(folder);
            if (exploration().isGenerated()) {
                Files.writeString(program, program().text());
            }
            Files.writeString(schedule, breach.run().schedule() + "\n");
            diagram("Broken: " + law.name()).write(diagram);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the counterexample:\n" + this, e);
        }
        return this + "\nProgram:  " + program + "\nSchedule: " + schedule + "\nDiagram:  " + diagram + "\nReplay:   "
                + replayCommand(program.toString()) + "\n";
    }

    @Override
    public String toString() {
        return "The law " + law.name() + " is broken on "
                + exploration().model().host().id() + ".\n"
                + law.statement() + "\n\n"
                + (exploration().isGenerated()
                                ? program().toString()
                                : "// " + exploration().fileName())
                        .indent(4)
                + breach.rival()
                        .map(rival -> "\nThe other program:\n\n"
                                + rival.program().text().indent(4))
                        .orElse("")
                + "\nAt step " + (breach.step() + 1) + ", " + breach.complaint() + ".\nOutput:   "
                + String.join(", ", breach.run().output().lines());
    }
}
