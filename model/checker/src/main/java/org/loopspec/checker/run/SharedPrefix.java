package org.loopspec.checker.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Heap;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Times;
import org.loopspec.loop.time.Zone;

/**
 * A place among the first steps of a program's runs, with the steps that have been taken from there. One question may
 * make a hundred runs, and loading the program's libraries is most of each, so a run takes over an earlier one's step
 * wherever it would have done the same. That changes no result, and no count of work.
 */
final class SharedPrefix {
    /** Every host has run the entry within so many steps. */
    private static final int DEEPEST = 8;

    private static final int MOST_STEPS = 6;
    private static final int MOST_EVENTS = 2_000;

    /** The result of a recorded step. {@link #stepOf} gives it the clock that the asking run would have. */
    record Taken(
            LoopState loop,
            Heap heap,
            List<Event> events,
            long work,
            @Nullable SharedPrefix next) {}

    /** A step that some run is taking for real, with all that it learns from outside the state. */
    final class Recording {
        private final Clock before;
        private final List<Predicate<Execution>> conditions = new ArrayList<>();
        private final List<Event> events = new ArrayList<>();
        private boolean cannotBeReused;

        private Recording(Clock before) {
            this.before = before;
        }

        /** The clock on which to take the step. */
        Clock clock() {
            return canBeTaped(before) ? new TapedClock(before) : before;
        }

        /** Only a run that meets this condition may take the step over. */
        void require(Predicate<Execution> condition) {
            cannotBeReused |= conditions.size() == MOST_EVENTS;
            if (!cannotBeReused) {
                conditions.add(condition);
            }
        }

        void hear(Event event) {
            cannotBeReused |= event instanceof Event.Chose || events.size() == MOST_EVENTS;
            if (!cannotBeReused) {
                events.add(event);
            }
        }

        /** Keeps the step if it can be repeated, and gives the place after it. */
        @Nullable
        SharedPrefix finish(LoopState after, Heap heap, long work) {
            if (cannotBeReused || (after.clock() instanceof TapedClock taped && !taped.isComplete())) {
                return null;
            }
            SharedPrefix next = depth + 1 < DEEPEST ? new SharedPrefix(depth + 1) : null;
            if (steps.size() < MOST_STEPS) {
                steps.add(new Known(before, conditions, new Taken(after, heap, events, work, next)));
            }
            return next;
        }
    }

    private record Known(Clock before, List<Predicate<Execution>> conditions, Taken step) {
        Optional<Clock> repeatOn(Clock clock) {
            if (step.loop.clock() instanceof TapedClock taped) {
                return canBeTaped(clock) ? taped.repeatOn(clock) : Optional.empty();
            }
            return clock.equals(before) ? Optional.of(step.loop.clock()) : Optional.empty();
        }
    }

    private final List<Known> steps = new CopyOnWriteArrayList<>();
    private final int depth;

    SharedPrefix(int depth) {
        this.depth = depth;
    }

    /** The usual run's clock is also moved on by what things cost, which no tape shows. */
    private static boolean canBeTaped(Clock clock) {
        return clock instanceof Zone || (clock instanceof ConcreteClock concrete && concrete.pace() instanceof Times);
    }

    /** The step that a run which is here would take, if it is known. */
    Optional<Taken> stepOf(Execution run) {
        for (Known known : steps) {
            Taken step = known.step;
            Optional<Clock> clock =
                    step.work <= run.vm().fuel() && known.conditions.stream().allMatch(condition -> condition.test(run))
                            ? known.repeatOn(run.loop().clock())
                            : Optional.empty();
            if (clock.isPresent()) {
                return Optional.of(
                        new Taken(step.loop.withClock(clock.get()), step.heap, step.events, step.work, step.next));
            }
        }
        return Optional.empty();
    }

    Recording record(Clock before) {
        return new Recording(before);
    }
}
