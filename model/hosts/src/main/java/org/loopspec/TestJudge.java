package org.loopspec;

import java.time.Duration;
import java.util.Optional;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.testing.Trial;

/** Gives one test its verdict: by a search if it passed in the usual run. */
final class TestJudge {
    private final Loopspec test;
    private final Trial trial;
    private final Optional<String> unfollowedSetting;
    private final long startNanos;

    /** A setting of the runner that is not followed may be why a test fails, so that is then no verdict. */
    TestJudge(Loopspec test, Trial trial, Optional<String> unfollowedSetting, long startNanos) {
        this.test = test;
        this.trial = trial;
        this.unfollowedSetting = unfollowedSetting;
        this.startNanos = startNanos;
    }

    TestResult judge() {
        try {
            return switch (trial.end().status()) {
                case SKIPPED -> plain(TestResult.Verdict.SKIPPED, "", Place.HOST);
                case REFUSED -> plain(TestResult.Verdict.REFUSED, trial.end().reason(), trial.place());
                case FAILED -> failedInUsualRun();
                case PASSED -> searched();
            };
        } catch (Refusal refusal) {
            return plain(TestResult.Verdict.REFUSED, String.valueOf(refusal.getMessage()), refusal.place());
        } catch (OutOfMemoryError e) {
            return plain(TestResult.Verdict.REFUSED, "memory ran out", Place.HOST);
        } catch (RuntimeException bug) {
            return plain(TestResult.Verdict.REFUSED, Trial.describe(bug), Place.HOST);
        }
    }

    private TestResult searched() {
        Verdict verdict = test.check();
        Optional<TestResult.Failure> failing = verdict.failure().map(found -> explained(found.outcome()));
        TestResult.Verdict word = switch (verdict.result()) {
            case HOLDS -> TestResult.Verdict.HOLDS;
            case FAILS -> TestResult.Verdict.FLAKY;
            case INCONCLUSIVE -> TestResult.Verdict.INCONCLUSIVE;
        };
        return result(
                word,
                failing.map(found -> reason(found.outcome())).orElse(""),
                Place.HOST,
                Optional.of(verdict.coverage()),
                failing);
    }

    private TestResult.Failure explained(Outcome found) {
        Cause cause = test.cause(found.schedule());
        return new TestResult.Failure(found.by(cause.failing()), cause, test);
    }

    private TestResult failedInUsualRun() {
        if (unfollowedSetting.isPresent()) {
            String reason = unfollowedSetting.get() + " is not modelled, and the test fails without it";
            return plain(TestResult.Verdict.REFUSED, reason, Place.HOST);
        }
        if (trial.start().isEmpty()) {
            return plain(TestResult.Verdict.FAILS, trial.end().reason(), trial.place());
        }
        Run run = test.run();
        if (run.stoppedBy().isPresent()) {
            return plain(TestResult.Verdict.REFUSED, trial.end().reason(), trial.place());
        }
        if (run.output().ending().equals(Ending.exited(0))) {
            // It only took more work than the run through its file gives one test.
            return searched();
        }
        Outcome usual = new Outcome(run.output(), run.lagMs(), run.lagMs() == 0, true, test.usualSchedule());
        return result(
                TestResult.Verdict.FAILS,
                reason(usual),
                Place.HOST,
                Optional.empty(),
                Optional.of(new TestResult.Failure(usual, Cause.unknown(usual.schedule()), test)));
    }

    private String reason(Outcome outcome) {
        return switch (outcome.ending().kind()) {
            case ENDLESS -> "The test never finishes.";
            case STARVED -> "The test never finishes: it starves the loop.";
            case EXITED, CRASHED -> lastError(outcome.schedule());
        };
    }

    /** The harness writes the error last, after all that the test itself wrote to standard error. */
    private String lastError(Schedule schedule) {
        StringBuilder last = new StringBuilder();
        test.run(schedule, event -> {
            if (event instanceof Event.Printed printed && printed.output() == Event.Output.STDERR) {
                last.replace(0, last.length(), printed.text());
            }
        });
        return last.toString().strip();
    }

    private TestResult plain(TestResult.Verdict verdict, String reason, Place place) {
        return result(verdict, reason, place, Optional.empty(), Optional.empty());
    }

    private TestResult result(
            TestResult.Verdict verdict,
            String reason,
            Place place,
            Optional<Coverage> coverage,
            Optional<TestResult.Failure> failing) {
        return new TestResult(
                test.source().file(),
                trial.name(),
                test.options().host(),
                verdict,
                reason,
                place,
                coverage,
                failing,
                Duration.ofNanos(System.nanoTime() - startNanos));
    }
}
