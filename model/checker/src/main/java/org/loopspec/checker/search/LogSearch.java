package org.loopspec.checker.search;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.loopspec.LogVerdict;
import org.loopspec.Outcome;
import org.loopspec.Output;
import org.loopspec.Schedule;
import org.loopspec.Step;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Rule;

/** Looks for a run that prints a given log. Runs are dropped as soon as they part from it. */
public final class LogSearch {
    private static final int MOST_ALTERNATIVES = 64;

    private final Subject subject;
    private final LogComparison comparison;
    private final String log;

    /** The length of the log as it was given, perhaps with no end to its last line. */
    private final int given;

    private final AtomicInteger furthest = new AtomicInteger();

    private LogSearch(Subject subject, String saved, LogComparison comparison) {
        String text = comparison.ofWhole(saved);
        this.subject = subject;
        this.comparison = comparison;
        this.log = text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
        this.given = text.length();
    }

    public static LogVerdict of(Subject subject, String log, boolean prefix, LogComparison comparison) {
        return new LogSearch(subject, log, comparison).answer(prefix);
    }

    private LogVerdict answer(boolean prefix) {
        LeastLagSearch search =
                new LeastLagSearch(subject, new Follower(log.length(), prefix ? Goal.BEGINNING : Goal.WHOLE));
        Optional<Outcome> outcome = search.outcome();
        if (outcome.isPresent()) {
            return new LogVerdict.Possible(outcome.get());
        }
        String possible = log.substring(0, log.lastIndexOf('\n', furthest.get() - 1) + 1);
        int lines = (int) possible.chars().filter(c -> c == '\n').count();
        if (!search.coverage().complete()) {
            return new LogVerdict.Inconclusive(lines, search.coverage());
        }
        Monitor nextLine = new Follower(possible.length(), Goal.NEXT_LINE);
        OutputListing listing =
                new OutputListing(new ProgramSpace(subject, subject.lag(), nextLine), MOST_ALTERNATIVES);
        Map<Optional<String>, LogVerdict.Alternative> alternatives = new LinkedHashMap<>();
        for (Output output : listing.outputs()) {
            String stdout = comparison.ofWhole(output.stdout());
            if (stdout.equals(log)) {
                // The search looks only at runs that end, and this one falls silent for ever.
                Witness witness = listing.witness(output);
                return new LogVerdict.Possible(new Outcome(output, witness.lag(), false, false, witness.schedule()));
            }
            if (stdout.startsWith(possible)) {
                alternatives.computeIfAbsent(
                        stdout.substring(possible.length()).lines().findFirst(),
                        text -> alternative(text, listing.witness(output).schedule(), lines));
            }
        }
        return new LogVerdict.Impossible(lines + 1, List.copyOf(alternatives.values()));
    }

    private LogVerdict.Alternative alternative(Optional<String> text, Schedule schedule, int linesBefore) {
        List<Step> steps = ScheduledRun.trace(subject, schedule, false).steps();
        Rule<?> rule = steps.get(0).rule();
        Optional<Callback> callback = Optional.empty();
        long lines = 0;
        for (Step step : steps) {
            for (Event event : step.events()) {
                if (event instanceof Event.Called called) {
                    rule = step.rule();
                    callback = Optional.of(called.callback());
                } else if (event instanceof Event.Printed print && print.output() == Event.Output.STDOUT) {
                    lines += print.text().chars().filter(c -> c == '\n').count();
                    boolean leavesLineOpen =
                            !print.text().isEmpty() && !print.text().endsWith("\n");
                    if (lines + (leavesLineOpen ? 1 : 0) > linesBefore) {
                        return new LogVerdict.Alternative(text, rule, callback, schedule);
                    }
                    rule = step.rule();
                }
            }
        }
        return new LogVerdict.Alternative(text, steps.get(steps.size() - 1).rule(), Optional.empty(), schedule);
    }

    private enum Goal {
        WHOLE,
        BEGINNING,
        NEXT_LINE
    }

    /** Follows the start of the log. Its state is how many characters have been printed. */
    private final class Follower implements Monitor {
        private final int length;
        private final Goal goal;

        Follower(int length, Goal goal) {
            this.length = length;
            this.goal = goal;
        }

        @Override
        public int next(int state, Chunk chunk) {
            String text = chunk.stream() == Event.Output.STDOUT ? comparison.ofPart(chunk.text()) : "";
            int at = state;
            int used = 0;
            for (; used < text.length(); used++) {
                char c = text.charAt(used);
                if (at < length && log.charAt(at) == c) {
                    at++;
                } else if (!isIgnored(c, at)) {
                    break;
                }
            }
            furthest.accumulateAndGet(at, Math::max);
            if (goal == Goal.BEGINNING && at >= given) {
                return FOUND;
            }
            if (goal == Goal.NEXT_LINE && at == length) {
                return text.indexOf('\n', used) >= 0 ? FOUND : at;
            }
            return used < text.length() ? DROPPED : at;
        }

        /** Whether this is white space that the log has lost: at the end of a line, or after the last. */
        private boolean isIgnored(char c, int at) {
            return comparison == LogComparison.AS_SAVED
                    && (at < length ? log.charAt(at) == '\n' : goal == Goal.WHOLE)
                    && " \t\r\n".indexOf(c) >= 0;
        }

        @Override
        public int end(int state, Ending ending) {
            boolean lacksLastBreak =
                    state == given || (comparison == LogComparison.AS_SAVED && state == log.length() - 1);
            return state == length || lacksLastBreak ? FOUND : DROPPED;
        }
    }
}
