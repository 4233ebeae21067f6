package org.loopspec.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.conformance.Reproduction;
import org.loopspec.conformance.Timetable;

/** {@code loopspec repro}. */
final class ReproCommand implements Command {
    private static final int MOST_NAMED = 6;

    @Override
    public List<String> description() {
        return List.of(
                "A copy of the program that makes real Node print one outcome.",
                "It is a folder for a bug report: the files that the program reads, and the pauses and random values that it needs. Run it with `node DIR`.",
                "With neither --outcome nor --schedule, it reproduces the failure that `check` finds.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.file();
        syntax.option("-o", "DIR", "The folder to write, which must be new, empty or an earlier reproduction.");
        syntax.option("--outcome", "N", "The Nth output, as `outcomes` lists them.");
        syntax.option("--schedule", "S", "The run with this schedule.");
        syntax.host();
        syntax.tests();
        syntax.bounds();
    }

    @Override
    public int execute(Call call) {
        String folder = call.text("-o").orElseThrow(() -> new UsageError("name the folder to write with -o DIR"));
        if (call.has("--outcome") && call.has("--schedule")) {
            throw new UsageError("give --outcome or --schedule, not both");
        }
        return call.forEachFile(file -> {
            Loopspec program = call.program(file);
            Reproduction reproduction = Reproduction.of(program, outcome(call, program));
            reproduction.write(Call.path(folder));
            return report(call.out(), folder, reproduction);
        });
    }

    private static Outcome outcome(Call call, Loopspec program) {
        Optional<Schedule> schedule = call.schedule();
        if (schedule.isPresent()) {
            Run run = program.run(schedule.get(), event -> {});
            return new Outcome(run.output(), run.lagMs(), false, false, schedule.get());
        }
        if (call.has("--outcome")) {
            List<Outcome> all = program.outcomes().all();
            return all.get((int) call.number("--outcome", 1, all.size()).orElseThrow() - 1);
        }
        return program.check()
                .failure()
                .orElseThrow(() -> new UsageError("no schedule was found to fail. Pick an output with --outcome N."))
                .outcome();
    }

    private static Status report(PrintWriter out, String folder, Reproduction reproduction) {
        Timetable timetable = reproduction.timetable();
        Outcome outcome = reproduction.outcome();
        String ending = Wording.ending(outcome.ending());
        out.print("Wrote " + Wording.visible(folder) + ". With Node "
                + reproduction.program().options().host().nodeVersion()
                + ", `node " + Wording.quoted(entry(folder)) + "` "
                + (timetable.obstacles().isEmpty() ? "prints" : "may print")
                + " this" + (ending.isEmpty() ? "" : ", and " + ending) + ":\n\n");
        OutcomeText.output(out, outcome.output(), outcome.lines().size() - 10, 10);
        list(
                out,
                "Pauses:",
                timetable.stops().stream()
                        .filter(stop -> stop.pause() > 0)
                        .map(stop -> stop.pause() + " ms " + stop.reason())
                        .toList());
        if (!timetable.diskSteps().isEmpty()) {
            out.print(
                    "\nFile operations are started late or held back, so that they finish in the order of that run.\n");
        }
        list(out, "Math.random() gives:", timetable.randoms());
        list(out, "It cannot be forced. It needs what no pause decides:", timetable.obstacles());
        return timetable.obstacles().isEmpty() ? Status.ANSWERED : Status.INCONCLUSIVE;
    }

    /** Node prefers the file bug.js to the folder bug, so beside such a file the folder's name is not enough. */
    private static String entry(String folder) {
        Path path = Call.path(folder);
        boolean isShadowed = Stream.of(".js", ".json", ".node")
                .anyMatch(extension ->
                        Files.isRegularFile(Path.of(path.toAbsolutePath().normalize() + extension)));
        return isShadowed ? Path.of(folder, "index.js").toString() : folder;
    }

    private static void list(PrintWriter out, String heading, List<String> items) {
        if (!items.isEmpty()) {
            out.print("\n" + heading + "\n");
            items.stream().limit(MOST_NAMED).forEach(item -> out.print("   " + Wording.visible(item) + "\n"));
            out.print(items.size() > MOST_NAMED ? "   and " + (items.size() - MOST_NAMED) + " more\n" : "");
        }
    }
}
