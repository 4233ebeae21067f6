package org.loopspec.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.Loopspec;
import org.loopspec.TestResult;
import org.loopspec.TestResult.Verdict;
import org.loopspec.TestSuite;

/** {@code loopspec test}. */
final class TestCommand implements Command {
    private static final Pattern SHARD = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})");

    @Override
    public List<String> description() {
        return List.of(
                "Which of a project's tests can flake, and which never can.",
                "It runs node:test, Mocha, Jest and Vitest files as they are, and searches each test by itself. The bounds are --lag "
                        + Loopspec.TEST_LAG + " and --latency " + Loopspec.TEST_LATENCY
                        + " unless they are given, and budgets are for each test.");
    }

    @Override
    public void declare(Syntax syntax) {
        syntax.paths();
        syntax.option("--shard", "K/N", "Only part K of the tests, of N parts.");
        syntax.option("--junit", "FILE", "Also write the XML report that CI systems show.");
        syntax.flag("--strict", "A refused test gives status 2, and an inconclusive one 3.");
        syntax.host();
        syntax.surroundings();
        syntax.tests();
        syntax.bounds();
        syntax.option("--format", "text|json", "JSON is one line for each test.");
    }

    @Override
    public int execute(Call call) {
        if (call.hosts().stream().anyMatch(host -> !host.isNode() || host.nodeVersion() < 20)) {
            throw new UsageError("tests run on the hosts node20, node22, node24 and node26");
        }
        TestTally tally = new TestTally();
        UnaryOperator<Loopspec> settings = call.settings();
        TestSuite suite = suite(call)
                .with(test -> Call.watched(
                        call.onInstalledNode(settings.apply(test)), states -> call.showProgress(tally.progress())));
        Optional<JunitReport> junit =
                call.text("--junit").map(file -> new JunitReport(Call.path(file), call.has("--strict")));
        TestText text = new TestText(call);
        boolean json = call.wantsJson();
        suite.run(result -> {
            tally.add(result);
            String details = !json || junit.isPresent() ? text.details(result) : "";
            junit.ifPresent(report -> report.add(result, details));
            if (json) {
                TestJson.line(call.out(), result);
            } else {
                text.add(result, details);
            }
            call.terminal().out().flush();
            call.showProgress(tally.progress());
        });
        if (!json) {
            text.finish(tally, !call.showProgress(tally.progress()));
        }
        junit.ifPresent(JunitReport::write);
        return status(call, tally, suite).code();
    }

    private static TestSuite suite(Call call) {
        List<String> paths = call.files().isEmpty() ? List.of(".") : call.files();
        TestSuite suite = TestSuite.of(paths.stream().map(Call::path).toArray(Path[]::new))
                .requiring(call.setupFiles());
        suite = call.has("--test") ? suite.only(call.texts("--test").get(0)) : suite;
        if (!call.has("--shard")) {
            return suite;
        }
        Matcher shard = SHARD.matcher(call.texts("--shard").get(0));
        if (!shard.matches() || Integer.parseInt(shard.group(1)) > Integer.parseInt(shard.group(2))) {
            throw new UsageError("--shard takes K/N, with K from 1 to N, as in 2/4");
        }
        return suite.shard(Integer.parseInt(shard.group(1)), Integer.parseInt(shard.group(2)));
    }

    private static Status status(Call call, TestTally tally, TestSuite suite) {
        if (tally.count(Verdict.FLAKY) + tally.count(Verdict.FAILS) > 0) {
            return Status.FAILED;
        }
        boolean ranNone = tally.count(Verdict.HOLDS) + tally.count(Verdict.INCONCLUSIVE) == 0;
        // A shard may be dealt no test that runs, although the suite has some.
        boolean isIdleShard = call.has("--shard") && !suite.files().isEmpty() && tally.count(Verdict.REFUSED) == 0;
        if (ranNone && !isIdleShard) {
            call.terminal().complain(whyNone(call, tally, suite));
            return Status.REFUSED;
        }
        if (call.has("--strict") && tally.count(Verdict.REFUSED) > 0) {
            return Status.REFUSED;
        }
        return call.has("--strict") && tally.count(Verdict.INCONCLUSIVE) > 0 ? Status.INCONCLUSIVE : Status.ANSWERED;
    }

    private static String whyNone(Call call, TestTally tally, TestSuite suite) {
        if (suite.files().isEmpty()) {
            return "no test files were found; name them, as in 'loopspec test src/pool.test.js'";
        }
        if (tally.total() > 0) {
            return "no test could be run";
        }
        return call.has("--test")
                ? "no test is named '" + Wording.visible(call.texts("--test").get(0)) + "'"
                : "the files declare no tests";
    }

    /** The file as a user would type it. */
    static String fileOf(TestResult result) {
        return Wording.shortPath(result.file().toString());
    }

    /** A file that could not be loaded goes by its own name, as it does in Node's reports. */
    static String nameOf(TestResult result) {
        return result.name().isEmpty() ? fileOf(result) : result.name();
    }
}
