package org.loopspec.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** {@code loopspec explain}. */
final class ExplainCommand implements Command {
    @Override
    public List<String> description() {
        return List.of(
                "One run, step by step: the usual one, or the one that an option picks.",
                "In the table, | marks output, ! errors and ? a choice.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.file();
        syntax.option("--outcome", "N", "A run that gives outcome N, counted from 1 as outcomes lists them.");
        syntax.option("--schedule", "S", "This run, as outcomes or check gave it.");
        syntax.option(
                "--output",
                "LOG",
                "A run whose standard output is the file LOG; if there is none, say why and exit with 1.");
        syntax.flag("--prefix", "LOG is only the start of the output.");
        syntax.flag("--all", "A row for every step and every line, with no idle phases folded.");
        syntax.option(
                "-o", "FILE", "Draw the run: .svg, .png or .dot; or .html, a page to step through every outcome.");
        syntax.host();
        syntax.circumstances();
        syntax.bounds();
        syntax.format();
    }

    @Override
    public int execute(Call call) {
        if (Stream.of("--outcome", "--schedule", "--output").filter(call::has).count() > 1) {
            throw new UsageError("only one of --outcome, --schedule and --output can pick the run");
        }
        if (call.has("--prefix") && !call.has("--output")) {
            throw new UsageError("--prefix goes with --output LOG");
        }
        if (call.file().equals("-") && call.texts("--output").contains("-")) {
            throw new UsageError("the program and the log cannot both come from standard input");
        }
        Optional<PictureFile> picture = PictureFile.ofRun(call);
        OptionalLong number = call.number("--outcome", 1, Integer.MAX_VALUE);
        return call.forEachFile(file -> {
            Explanation explanation = new Explanation(call, call.program(file), picture);
            if (number.isPresent()) {
                return explanation.ofOutcome((int) number.getAsLong());
            }
            if (call.has("--output")) {
                String log = call.texts("--output").get(0);
                return explanation.ofLog(SavedLog.readings(Call.path(log), call.read(log)));
            }
            return call.schedule().map(explanation::ofSchedule).orElseGet(explanation::ofUsualRun);
        });
    }
}
