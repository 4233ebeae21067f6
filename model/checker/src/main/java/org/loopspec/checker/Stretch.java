package org.loopspec.checker;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.explorer.Progress;
import org.loopspec.explorer.Shortage;
import org.loopspec.explorer.Transition;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Impossible;

/** An edge of the search: one option of a fork, and all the steps from there to the next choice. */
final class Stretch extends Cursor {
    /** Abandons a step at a choice that the stretch does not cover. */
    private static final class Branch extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Branch() {
            super(null, null, false, false);
        }
    }

    /** A page may finish loading after any frame of an animation, whose rest would be run anew for each. */
    private static final int STEPS_TO_MILESTONE = 200;

    private final ProgramSpace space;
    private final Fork from;
    private final int option;
    private final Span span;
    private final Repetition repetition = new Repetition();
    private final List<Chunk> output = new ArrayList<>();
    private io.vavr.collection.List<Integer> script;
    private @Nullable Choice pending;
    private @Nullable Footprint footprint;
    private boolean betweenTasks;
    private int monitor;
    private int heard;
    private long extraWork;
    private long mostSteps = Long.MAX_VALUE;

    Stretch(ProgramSpace space, Fork from, int option) {
        super(space.machine(), from.world(), space.allowance());
        this.space = space;
        this.from = from;
        this.option = option;
        this.span = new Span(from.world().loop());
        this.script = from.choice() == null
                ? from.prefix()
                : from.prefix().prepend(option).reverse();
        this.monitor = from.monitor();
        sampleFor(space.subject());
        if (!space.isRetraced()) {
            submitTo(space.subject().supervisor());
        }
    }

    @Override
    public int choose(Choice choice) {
        if (space.skips(choice)) {
            return choice.covering();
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
    public void presumptionFails() {
        if (space.subject().presumes() && !space.zone().mindsLag()) {
            throw new Subject.PresumptionFailed();
        }
    }

    @Override
    void hear(Event event) {
        span.note(event);
        repetition.note(event);
        if (footprint != null) {
            footprint.note(event);
        }
        if (event instanceof Event.Fired fired) {
            betweenTasks = fired.rule().name().equals("task-done");
        }
        Chunk chunk = Chunk.of(event);
        if (chunk != null) {
            output.add(chunk);
        } else if (event instanceof Event.Sampled sampled) {
            space.noteSampled(sampled.what());
        }
    }

    void cutAfter(long steps) {
        mostSteps = steps;
    }

    Footprint logAccesses() {
        footprint = new Footprint();
        vm().logAccesses(footprint);
        return footprint;
    }

    Transition<Fork, Chunk, Exit> take() {
        Transition.Target<Fork, Exit> target;
        try {
            target = run();
        } catch (Impossible e) {
            target = new Transition.Dead<>();
        } catch (LimitExceeded e) {
            target = new Transition.Cut<>(Replay.shortageOf(e));
            Replay.excessOf(e).ifPresent(space::noteExcess);
        }
        Progress progress = !(target instanceof Transition.Next) ? Progress.NONE : span.until(loop());
        return new Transition<>(output, progress, target, work() + extraWork + WORK_PER_STEP);
    }

    private Transition.Target<Fork, Exit> run() {
        while (steps() < mostSteps) {
            long writes = vm().writeCount();
            span.note(loop());
            try {
                step();
            } catch (Branch branch) {
                output.subList(heard, output.size()).clear();
                return forkAt(requireNonNull(pending), writes != vm().writeCount());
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
                return new Transition.End<>(new Exit(ending, monitor == Monitor.FOUND));
            }
            Repetition.Found cycle = from.period() > 0 ? null : repetition.look(this);
            if (cycle != null || steps() == from.period()) {
                return next(Fork.at(snapshot(), monitor, null, cycle != null ? cycle.period() : from.period()));
            }
            if (betweenTasks && steps() >= STEPS_TO_MILESTONE && from.period() <= 0 && !from.isStart()) {
                return next(Fork.at(snapshot(), monitor, null, Fork.MILESTONE));
            }
        }
        return new Transition.Cut<>(Shortage.STEPS);
    }

    /** The fork before the abandoned step. If that step had changed the heap, the ones before it are taken again. */
    private Transition.Target<Fork, Exit> forkAt(Choice choice, boolean heapChanged) {
        if (steps() == 0) {
            return next(
                    from.choice() == null
                            ? Fork.at(Snapshot.of(from.world()), monitor, choice, 0)
                            : from.after(option, choice));
        }
        Stretch before = heapChanged ? new Stretch(space, from, option) : this;
        if (heapChanged) {
            recordAgainBy(before);
        }
        while (before.steps() < steps()) {
            before.step();
        }
        boolean reduces = space.subject().options().reductions();
        Snapshot snapshot = before.snapshot(reduces && from.isStart());
        extraWork = heapChanged ? before.work() : 0;
        Fork fork = Fork.at(snapshot, monitor, choice, 0);
        // A cycle of microtasks must close on an equal state to be seen.
        ZoneRegion region = reduces && !loop().isDraining() ? snapshot.region() : null;
        return new Transition.Next<>(fork, fork.key(), region == null ? null : region.watchedAt(monitor));
    }

    private static Transition.Target<Fork, Exit> next(Fork fork) {
        return new Transition.Next<>(fork, fork.key(), null);
    }
}
