package org.loopspec.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.loopspec.Cause;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.TestResult;
import org.loopspec.TestResult.Verdict;

/** The answers of {@code loopspec test}, for a person: a line for each file, then what went wrong, then a summary. */
final class TestText {
    private static final int MOST_ERROR_LINES = 12;
    private static final int MOST_NAMED = 5;
    private static final int MOST_INCONCLUSIVE = 20;

    private final Call call;
    private final List<String> failures = new ArrayList<>();
    private final List<String> inconclusive = new ArrayList<>();

    /** For each thing that is missing, the tests that need it. */
    private final Map<String, List<String>> refused = new LinkedHashMap<>();

    /** For each thing that a proof assumes, how many do. */
    private final Map<String, Integer> assumed = new LinkedHashMap<>();

    private String file = "";
    private String host = "";
    private TestTally inFile = new TestTally();

    TestText(Call call) {
        this.call = call;
    }

    void add(TestResult result, String details) {
        if (!TestCommand.fileOf(result).equals(file)) {
            endFile();
            file = TestCommand.fileOf(result);
        }
        inFile.add(result);
        host = result.host().id();
        String heading = Wording.visible(file + (result.name().isEmpty() ? "" : ": " + result.name()));
        switch (result.verdict()) {
            case FLAKY, FAILS ->
                failures.add(result.verdict().id().toUpperCase(java.util.Locale.ROOT) + " " + heading + "\n" + details);
            case INCONCLUSIVE -> inconclusive.add("   " + heading + "\n" + details.indent(6));
            case REFUSED ->
                refused.computeIfAbsent(result.reason(), reason -> new ArrayList<>())
                        .add(heading + (result.place().isKnown() ? " (at " + Wording.place(result.place()) + ")" : ""));
            case HOLDS ->
                result.coverage()
                        .ifPresent(
                                coverage -> coverage.assumed().forEach(what -> assumed.merge(what, 1, Integer::sum)));
            case SKIPPED -> {}
        }
    }

    private void endFile() {
        if (inFile.total() > 0) {
            call.out().print(Wording.visible(file) + " on " + host + ": " + inFile + "\n");
        }
        inFile = new TestTally();
    }

    /** How a test fails, why, and how to see that again; or what was covered of an inconclusive one. */
    String details(TestResult result) {
        if (result.verdict() == Verdict.INCONCLUSIVE) {
            return result.coverage().map(Wording::gaps).orElse("");
        }
        if (result.verdict() != Verdict.FLAKY && result.verdict() != Verdict.FAILS) {
            return "";
        }
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        if (result.verdict() == Verdict.FLAKY) {
            Outcome outcome = result.failure().orElseThrow().outcome();
            out.print("   It passes in the usual run, and fails in a schedule that " + Wording.lag(outcome) + ".\n");
        }
        result.failure()
                .ifPresent(failure ->
                        RaceText.print(out, failure.test(), failure.cause().races()));
        OutcomeText.excerpt(
                out, "! ", result.reason().replace(Wording.HERE, "").lines().toList(), 0, MOST_ERROR_LINES);
        result.failure().ifPresent(failure -> explain(out, result, failure.test(), failure.cause()));
        return text.toString();
    }

    private void explain(PrintWriter out, TestResult result, Loopspec test, Cause cause) {
        if (result.reason().contains("never finishes")) {
            WaitText.tree(out, test.waits(cause.failing()));
        }
        if (result.verdict() == Verdict.FLAKY) {
            OutcomeText.needs(out, test, cause);
        }
        String words = call.sameProgram(
                TestCommand.fileOf(result), Optional.of(result.name()), "--schedule " + cause.failing());
        OutcomeText.section(out, "Replay:", List.of("loopspec run " + words));
    }

    void finish(TestTally tally, boolean wasInterrupted) {
        endFile();
        PrintWriter out = call.out();
        failures.forEach(failure -> out.print("\n" + failure));
        if (!inconclusive.isEmpty()) {
            out.print("\nInconclusive: no schedule that was tried fails.\n");
            inconclusive.stream().limit(MOST_INCONCLUSIVE).forEach(out::print);
            out.print(more(inconclusive.size() - MOST_INCONCLUSIVE, "   "));
        }
        refused.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .forEach(group -> {
                    List<String> tests = group.getValue();
                    out.print("\nRefused, " + Wording.count(tests.size(), "test") + ": "
                            + Wording.visible(group.getKey()) + "\n");
                    tests.stream().limit(MOST_NAMED).forEach(test -> out.print("   " + test + "\n"));
                    out.print(more(tests.size() - MOST_NAMED, "   "));
                });
        assumed.forEach((what, count) ->
                out.print("\nFor " + Wording.count(count, "test") + ", \"holds\" assumes " + what + ".\n"));
        if (tally.total() > 0 || wasInterrupted) {
            out.print("\n" + (wasInterrupted ? "Interrupted after " : "") + tally + ".\n");
        }
    }

    private static String more(int count, String indent) {
        return count > 0 ? indent + "and " + count + " more, which --format json lists\n" : "";
    }
}
