package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.List;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.loop.Ending;

/** {@code loopspec outcomes}. */
final class OutcomesCommand implements Command {
    private static final int MOST_SHOWN = 10;
    private static final int FIRST_LINES = 40;
    private static final int OTHER_LINES = 10;

    @Override
    public List<String> description() {
        return List.of(
                "Every output that the host allows, and what each needs.",
                "The usual one comes first, and then the rest by the lag that they need. Text shows the first ten.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.files();
        syntax.host();
        syntax.circumstances();
        syntax.bounds();
        syntax.format();
    }

    @Override
    public int execute(Call call) {
        return call.forEachFile(file -> {
            Loopspec program = call.program(file);
            Outcomes outcomes = program.outcomes();
            if (call.wantsJson()) {
                JsonAnswers.line(
                        call.out(),
                        file,
                        json -> JsonAnswers.search(
                                json, program.options().host(), outcomes.coverage(), outcomes.all()));
            } else {
                print(call, file, program, outcomes);
            }
            return outcomes.complete() ? Status.ANSWERED : Status.INCONCLUSIVE;
        });
    }

    private static void print(Call call, String file, Loopspec program, Outcomes outcomes) {
        PrintWriter out = call.out();
        List<Outcome> all = outcomes.all();
        String count = Wording.count(all.size(), "output");
        out.print(Wording.subject(file, program) + ": "
                + (outcomes.complete() ? "exactly " + count : count + " found, and there may be more") + ".\n");
        out.print(Wording.gaps(outcomes.coverage()));
        for (int i = 0; i < Math.min(all.size(), MOST_SHOWN); i++) {
            Outcome outcome = all.get(i);
            int same = i == 0 ? 0 : OutcomeText.firstDifference(all.get(0).output(), outcome.output());
            out.print("\n" + (i + 1) + ". " + title(outcome, all.get(0), same)
                    + (all.size() > 1 ? " (" + Wording.lag(outcome) + ")" : "") + "\n");
            OutcomeText.output(out, outcome.output(), same, i == 0 ? FIRST_LINES : OTHER_LINES);
            if (outcome.ending().kind() == Ending.Kind.EXITED) {
                WaitText.summary(out, program.waits(outcome.schedule()));
            }
            if (!outcome.usual()) {
                OutcomeText.needs(out, program, outcome.schedule());
                OutcomeText.replay(call, file, outcome.schedule());
            }
        }
        if (all.size() > MOST_SHOWN) {
            out.print("\n" + Wording.count(all.size() - MOST_SHOWN, "more output")
                    + " not shown; --format json lists all.\n");
        }
    }

    private static String title(Outcome outcome, Outcome first, int same) {
        if (outcome.output().equals(first.output())) {
            return outcome.usual() ? "The usual output" : "The output of least lag";
        }
        return outcome.stdout().equals(first.stdout())
                ? "Differs in its errors or its end"
                : "Differs from line " + (same + 1) + " of the output";
    }
}
