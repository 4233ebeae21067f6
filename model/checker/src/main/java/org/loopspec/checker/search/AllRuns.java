package org.loopspec.checker.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.loopspec.Output;
import org.loopspec.Schedule;
import org.loopspec.Step;
import org.loopspec.Trace;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.run.Workers;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.PathEnd;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.checker.space.WitnessRun;
import org.loopspec.explorer.Key;
import org.loopspec.explorer.Progress;
import org.loopspec.explorer.Transition;

/** Walks every run of a small program, one by one, merging none. A run that comes round a cycle is cut there. */
public final class AllRuns {
    /** How much was walked. It is not complete if the limit on runs or on depth was reached, or values were sampled. */
    public record Tally(int runs, int states, boolean complete) {}

    private static final int DEEPEST = 200;

    /** Dead ends cost states and give no run. */
    private static final int STATES_PER_RUN = 20;

    private record Visit(int depth, int printed) {}

    private final ProgramSpace space;
    private final int most;
    private final BiConsumer<Trace, Supplier<Schedule>> consumer;
    private final List<Step> steps = new ArrayList<>();
    private final List<Chunk> printed = new ArrayList<>();
    private final List<Progress> progress = new ArrayList<>();
    private final Map<Key, Visit> onPath = new HashMap<>();
    private io.vavr.collection.List<Integer> newestOptionFirst = io.vavr.collection.List.empty();
    private int runs;
    private int visited;
    private int states;
    private boolean complete = true;

    private AllRuns(Subject subject, int most, BiConsumer<Trace, Supplier<Schedule>> consumer) {
        this.space = new ProgramSpace(subject, subject.lag(), Monitor.NONE);
        this.most = most;
        this.consumer = consumer;
    }

    public static Tally walk(Subject subject, int most, BiConsumer<Trace, Supplier<Schedule>> consumer) {
        AllRuns all = new AllRuns(subject, most, consumer);
        all.leave(all.space.start());
        return new Tally(
                all.runs, all.states, all.complete && all.space.sampled().isEmpty());
    }

    private void leave(SearchNode node) {
        io.vavr.collection.List<Integer> before = newestOptionFirst;
        for (int position = 0; position < node.size(); position++) {
            if (runs >= most || visited++ > (long) most * STATES_PER_RUN || progress.size() > DEEPEST) {
                complete = false;
                return;
            }
            int stepCount = steps.size();
            int printedCount = printed.size();
            Transition<SearchNode, Chunk, PathEnd> transition = space.take(node, node.option(position), steps);
            states += steps.size() - stepCount;
            printed.addAll(transition.output());
            progress.add(transition.progress());
            newestOptionFirst = node.choice() == null ? before : before.prepend(node.option(position));
            arrive(transition.target());
            progress.remove(progress.size() - 1);
            steps.subList(stepCount, steps.size()).clear();
            printed.subList(printedCount, printed.size()).clear();
        }
    }

    private void arrive(Transition.Target<SearchNode, PathEnd> target) {
        if (target instanceof Transition.End<SearchNode, PathEnd> end) {
            report(Chunk.output(printed, end.ending().ending().orElseThrow()), Optional.empty());
        } else if (target instanceof Transition.Next<SearchNode, PathEnd> next) {
            Visit earlier = onPath.putIfAbsent(next.key(), new Visit(progress.size(), printed.size()));
            if (earlier == null) {
                leave(next.state());
                onPath.remove(next.key());
            } else {
                close(earlier);
            }
        } else if (target instanceof Transition.Cut) {
            complete = false;
        }
    }

    private void close(Visit start) {
        Progress round = progress.subList(start.depth, progress.size()).stream()
                .reduce(Progress::and)
                .orElseThrow();
        if (round.isFair()) {
            Output output = Chunk.endless(
                    printed.subList(0, start.printed),
                    printed.subList(start.printed, printed.size()),
                    round.starving());
            report(output, Optional.of(new Schedule.Cut(steps.size(), output.ending())));
        }
    }

    private void report(Output output, Optional<Schedule.Cut> cut) {
        runs++;
        io.vavr.collection.List<Integer> options = newestOptionFirst;
        consumer.accept(
                new Trace(List.copyOf(steps), output, List.of()),
                () -> Workers.call(() ->
                        WitnessRun.of(space, options.reverse().asJava(), cut).schedule()));
    }
}
