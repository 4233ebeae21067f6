package org.loopspec.checker.space;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.replay.Replay;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.CycleDetector;
import org.loopspec.checker.run.Execution;
import org.loopspec.checker.run.ProgressTracker;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.ZoneRegion;
import org.loopspec.explorer.Progress;
import org.loopspec.explorer.Shortage;
import org.loopspec.explorer.Transition;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Impossible;

/** An edge of the search: one option of a node, and all the steps from there to the next choice. */
final class EdgeRun extends Execution {
    /** Abandons a step at a choice that the edge does not cover. */
    private static final class Branch extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Branch() {
            super(null, null, false, false);
        }
    }

    /** A page may finish loading after any frame of an animation, whose rest would be run anew for each. */
    private static final int STEPS_TO_MILESTONE = 200;

    /** A step that makes so many objects is loading libraries, whose straight-line code spends little fuel for its time. */
    private static final int OBJECTS_OF_A_LOAD = 2_000;

    /** What each of them costs when a choice within the step has it run again. */
    private static final int WORK_PER_OBJECT_RELOADED = 500;

    private final ProgramSpace space;
    private final SearchNode from;
    private final int option;
    private final ProgressTracker tracker;
    private final CycleDetector cycles = new CycleDetector();
    private final List<Chunk> output = new ArrayList<>();
    private io.vavr.collection.List<Integer> script;
    private @Nullable Choice pending;
    private boolean hasChosen;

    private int monitor;
    private int heard;
    private long extraWork;
    private long mostSteps = Long.MAX_VALUE;

    EdgeRun(ProgramSpace space, SearchNode from, int option) {
        super(space.machine(), from.world(), space.allowance());
        this.space = space;
        this.from = from;
        this.option = option;
        this.tracker = new ProgressTracker(from.world().loop());
        this.script = from.choice() == null
                ? from.prefix()
                : from.prefix().prepend(option).reverse();
        this.monitor = from.monitor();
        this.hasChosen = !from.isStart() && !from.isFirst();
        sampleFor(space.subject());
        if (!space.isRetraced()) {
            submitTo(space.subject().supervisor());
        }
    }

    @Override
    public int choose(Choice choice) {
        int shortcut = hasChosen ? space.shortcutAt(choice) : -1;
        hasChosen = true;
        if (shortcut >= 0) {
            return shortcut;
        }
        if (script.isEmpty()) {
            pending = choice;
            throw new Branch();
        }
        vm().spend(WORK_PER_STEP);
        int next = script.head();
        script = script.tail();
        return next;
    }

    @Override
    public boolean watchesScreen() {
        return isRecorded();
    }

    @Override
    protected void hear(Event event) {
        tracker.note(event);
        cycles.note(event);

        Chunk chunk = Chunk.of(event);
        if (chunk != null) {
            output.add(chunk);
        } else {
            space.note(event);
        }
    }

    void cutAfter(long steps) {
        mostSteps = steps;
    }

    Transition<SearchNode, Chunk, PathEnd> take() {
        Transition.Target<SearchNode, PathEnd> target;
        try {
            target = run();
        } catch (Impossible e) {
            target = new Transition.Dead<>();
        } catch (LimitExceeded e) {
            target = new Transition.Cut<>(Replay.shortageOf(e));
            Replay.excessOf(e).ifPresent(space::noteExcess);
        }
        Progress progress = !(target instanceof Transition.Next) ? Progress.NONE : tracker.until(loop());
        return new Transition<>(output, progress, target, work() + extraWork + WORK_PER_STEP);
    }

    private Transition.Target<SearchNode, PathEnd> run() {
        boolean countsEachStep =
                mostSteps < Long.MAX_VALUE || from.period() > 0 || vm().engine().isBrowser();
        while (steps() < mostSteps) {
            long writes = vm().writeCount();
            tracker.note(loop());
            long objects = vm().allocationCount();
            boolean isRunAgain = steps() == 0
                    && !script.isEmpty()
                    && !from.world().loop().stack().isEmpty();
            try {
                if (countsEachStep) {
                    step();
                } else {
                    advance();
                }
            } catch (Branch branch) {
                output.subList(heard, output.size()).clear();
                return nodeBefore(requireNonNull(pending), writes != vm().writeCount());
            } finally {
                long made = vm().allocationCount() - objects;
                addWork(isRunAgain && made > OBJECTS_OF_A_LOAD ? made * WORK_PER_OBJECT_RELOADED : 0);
            }
            for (; heard < output.size() && monitor >= 0; heard++) {
                monitor = space.monitor().next(monitor, output.get(heard));
            }
            Optional<Ending> ending = ending();
            if (ending.isPresent() && monitor >= 0) {
                monitor = space.monitor().end(monitor, ending.get());
            }
            if (monitor == Monitor.DROPPED) {
                return new Transition.Dead<>();
            }
            if (monitor == Monitor.FOUND || ending.isPresent()) {
                return new Transition.End<>(new PathEnd(ending, monitor == Monitor.FOUND));
            }
            CycleDetector.Found cycle = from.period() > 0 ? null : lookForCycle(cycles);
            if (cycle != null || steps() == from.period()) {
                return next(
                        SearchNode.withoutChoice(snapshot(), monitor, cycle != null ? cycle.period() : from.period()));
            }
            if (loop().isBetweenTasks() && steps() >= STEPS_TO_MILESTONE && from.period() <= 0 && !from.isStart()) {
                return next(SearchNode.withoutChoice(snapshot(), monitor, SearchNode.MILESTONE));
            }
        }
        return new Transition.Cut<>(Shortage.STEPS);
    }

    /** The node before the abandoned step. If that step had changed the heap, the ones before it are taken again. */
    private Transition.Target<SearchNode, PathEnd> nodeBefore(Choice choice, boolean heapChanged) {
        if (steps() == 0) {
            return next(
                    from.choice() == null
                            ? SearchNode.atChoice(Snapshot.of(from.world()), monitor, choice, from.isStart())
                            : from.after(option, choice));
        }
        EdgeRun before = heapChanged ? new EdgeRun(space, from, option) : this;
        if (heapChanged) {
            recordAgainBy(before);
        }
        while (before.steps() < steps()) {
            before.step();
        }
        boolean reduces = space.subject().options().reductions();
        Snapshot snapshot = before.snapshot(reduces && from.isStart());
        extraWork = heapChanged ? before.work() : 0;
        SearchNode node = SearchNode.atChoice(snapshot, monitor, choice, from.isStart());
        // A cycle of microtasks must close on an equal state to be seen.
        ZoneRegion region = reduces && !loop().isDraining() ? snapshot.region() : null;
        return new Transition.Next<>(node, node.key(), region == null ? null : region.watchedAt(monitor));
    }

    private static Transition.Target<SearchNode, PathEnd> next(SearchNode node) {
        return new Transition.Next<>(node, node.key(), null);
    }
}
