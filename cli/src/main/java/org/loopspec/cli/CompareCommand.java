package org.loopspec.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Output;

/** {@code loopspec compare}. */
final class CompareCommand implements Command {
    private static final int MOST_SHOWN = 5;
    private static final int MOST_LINES = 12;

    /**
     * One host's half of the answer.
     *
     * @param unmatched its outcomes that were not found on the other host
     * @param sure whether the other's search was complete, so that they are not there
     */
    private record Side(Loopspec program, Outcomes outcomes, List<Outcome> unmatched, boolean sure) {
        static Side of(Loopspec program, Outcomes own, Outcomes other) {
            Set<Output> others = other.all().stream().map(Outcome::output).collect(Collectors.toSet());
            List<Outcome> unmatched = own.all().stream()
                    .filter(outcome -> !others.contains(outcome.output()))
                    .toList();
            return new Side(program, own, unmatched, other.complete());
        }

        String host() {
            return program.options().host().id();
        }

        List<Outcome> only() {
            return sure ? unmatched : List.of();
        }

        int shared() {
            return outcomes.all().size() - unmatched.size();
        }
    }

    @Override
    public List<String> description() {
        return List.of(
                "What each of two hosts allows that the other does not.",
                "An output is said to be only on one host just when the search on the other is complete.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.file();
        syntax.repeatable("--host", "HOST", "Twice: node10, node20, node22, node24, node26, browser or html.");
        syntax.circumstances();
        syntax.bounds();
        syntax.format();
    }

    @Override
    public int execute(Call call) {
        List<Host> hosts = call.hosts();
        if (hosts.size() != 2 || hosts.get(0) == hosts.get(1)) {
            throw new UsageError("compare takes two different hosts, as in --host node10 --host node24");
        }
        return call.forEachFile(file -> {
            Loopspec first = call.program(file);
            Loopspec second = first.on(hosts.get(1));
            Outcomes onFirst = first.outcomes();
            Outcomes onSecond = second.outcomes();
            Side a = Side.of(first, onFirst, onSecond);
            Side b = Side.of(second, onSecond, onFirst);
            boolean complete = a.sure && b.sure;
            boolean differ = !a.only().isEmpty() || !b.only().isEmpty();
            if (call.wantsJson()) {
                printJson(call, file, differ ? "different" : complete ? "same" : "inconclusive", a, b);
            } else {
                String verdict =
                        differ ? "the hosts differ" : complete ? "the hosts allow the same outputs" : "inconclusive";
                call.out()
                        .print(Wording.visible(file) + " on " + a.host() + " and " + b.host() + ": " + verdict + " ("
                                + a.shared() + " on both).\n");
                print(call, file, a, b);
                print(call, file, b, a);
                printUsual(call, a, b);
            }
            return complete ? Status.ANSWERED : Status.INCONCLUSIVE;
        });
    }

    private static void print(Call call, String file, Side side, Side other) {
        PrintWriter out = call.out();
        if (!side.outcomes.complete()) {
            out.print("\nOn " + side.host() + " there may be more. " + Wording.gaps(side.outcomes.coverage()));
        }
        String heading =
                side.sure ? "Only on " + side.host() : "On " + side.host() + ", and not found on " + other.host();
        for (Outcome outcome : side.unmatched.subList(0, Math.min(side.unmatched.size(), MOST_SHOWN))) {
            boolean sameLines = other.outcomes.stdouts().contains(outcome.stdout());
            out.print("\n" + heading + " (" + (outcome.usual() ? "its usual output" : Wording.lag(outcome))
                    + (sameLines ? "; differs only in its errors or its end" : "") + ")\n");
            int same = other.outcomes.all().stream()
                    .mapToInt(near -> OutcomeText.firstDifference(near.output(), outcome.output()))
                    .max()
                    .orElse(0);
            OutcomeText.output(out, outcome.output(), outcome.lines().size() > MOST_LINES ? same - 1 : 0, MOST_LINES);
            OutcomeText.replay(call, file, outcome.schedule());
        }
        if (side.unmatched.size() > MOST_SHOWN) {
            out.print(
                    "\n" + heading + ": " + (side.unmatched.size() - MOST_SHOWN) + " more; --format json lists all.\n");
        }
    }

    /** Two hosts may allow the same outputs, and still usually give different ones. */
    private static void printUsual(Call call, Side a, Side b) {
        Optional<Output> onA = a.outcomes.usual().map(Outcome::output);
        Optional<Output> onB = b.outcomes.usual().map(Outcome::output);
        if (a.unmatched.isEmpty() && b.unmatched.isEmpty() && onA.isPresent() && onB.isPresent() && !onA.equals(onB)) {
            call.out()
                    .print("Their usual outputs differ, from line "
                            + (OutcomeText.firstDifference(onA.get(), onB.get()) + 1) + ".\n");
        }
    }

    private static void printJson(Call call, String file, String verdict, Side a, Side b) {
        JsonAnswers.line(call.out(), file, json -> {
            json.writeStringField("verdict", verdict);
            json.writeNumberField("shared", a.shared());
            json.writeArrayFieldStart("hosts");
            for (Side side : List.of(a, b)) {
                json.writeStartObject();
                JsonAnswers.search(json, side.program.options().host(), side.outcomes.coverage(), side.outcomes.all());
                JsonAnswers.outcomes(json, "only", side.only());
                JsonAnswers.outcomes(json, "undecided", side.sure ? List.of() : side.unmatched);
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
