package org.loopspec;

import io.vavr.Lazy;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.loopspec.checker.run.Workers;
import org.loopspec.node.testing.Harness;
import org.loopspec.runtime.engine.Circumstances;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.testing.TestMachines;
import org.loopspec.testing.Trial;
import org.loopspec.testing.Trials;

/** One file of a suite, as a source of jobs: each step of its usual run gives a test that can be judged on any thread. */
final class TestFile {
    private final Loopspec program;
    private final Optional<String> unfollowedSetting;
    private final Predicate<Trial> isWanted;
    private final Trials trials;
    private final Lazy<Circumstances> atEnd;

    TestFile(Loopspec program, Optional<String> unfollowedSetting, Predicate<Trial> isWanted) {
        this.program = program;
        this.unfollowedSetting = unfollowedSetting;
        this.isWanted = isWanted;
        this.trials = new Trials(
                tried -> program.machine(setup(tried)),
                program.circumstances(),
                new Workers(untimed(program.options().budgets())));
        this.atEnd = Lazy.of(trials::atEnd);
    }

    /** A budget of time is for the search of each test, and not for the run through the file. */
    private static Options.Budgets untimed(Options.Budgets budgets) {
        return budgets.withTimeout(Duration.ofMillis(Options.LONGEST));
    }

    /** The next test to judge. A suite's hooks are judged too, and have a result only if something is wrong. */
    Optional<Supplier<Optional<TestResult>>> next() {
        if (program.options().budgets().watcher().filter(goOn -> !goOn.test(0)).isPresent()) {
            return Optional.empty();
        }
        long start = System.nanoTime();
        Optional<Trial> next = trials.next();
        while (next.isPresent() && !isWanted.test(next.get())) {
            next = trials.next();
        }
        return next.map(trial -> {
            Loopspec test = programOf(trial);
            return () -> Optional.of(judge(test, trial, start)).filter(result -> !trial.isHook() || isWrong(result));
        });
    }

    /** What fails the file during this test may do so in the usual run too, only later. The test is then not to blame. */
    private TestResult judge(Loopspec test, Trial trial, long start) {
        TestResult result = new TestJudge(test, trial, unfollowedSetting, start).judge();
        boolean isInDoubt = result.verdict() == TestResult.Verdict.FLAKY
                && result.reason().startsWith(Harness.FILE_FAILS)
                && !atEnd.get().refuted().equals(test.circumstances().refuted());
        return isInDoubt
                ? new TestJudge(test.under(atEnd.get().withTest(trial.name())), trial, unfollowedSetting, start).judge()
                : result;
    }

    private static boolean isWrong(TestResult result) {
        return result.verdict() == TestResult.Verdict.FLAKY || result.verdict() == TestResult.Verdict.FAILS;
    }

    private Loopspec programOf(Trial trial) {
        Circumstances circumstances = trials.circumstances().withTest(trial.name());
        Setup setup = setup(circumstances);
        TestMachines machines = new TestMachines();
        trial.start().ifPresent(start -> machines.remember(program.machine(setup), setup, start));
        return program.testStartingFrom(circumstances, machines);
    }

    private Setup setup(Circumstances circumstances) {
        return new Setup(program.source().file(), program.source().text(), program.project(), circumstances);
    }
}
