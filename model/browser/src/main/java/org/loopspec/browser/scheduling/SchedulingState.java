package org.loopspec.browser.scheduling;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.Browser;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.promise.Reaction;
import org.loopspec.runtime.engine.Action;

/**
 * What a scheduled task passes on to {@code scheduler.yield()}, through every {@code await} and microtask.
 *
 * @param fixed the priority, or null if it follows the signal
 */
public record SchedulingState(
        @Nullable Priority fixed, @Nullable Obj signal) implements Traceable {
    static final SchedulingState DEFAULT = new SchedulingState(Priority.USER_VISIBLE, null);
    static final SchedulingState BACKGROUND = new SchedulingState(Priority.BACKGROUND, null);

    Priority priority(Vm vm) {
        return fixed != null ? fixed : TaskSignals.priority(vm, Objects.requireNonNull(signal));
    }

    public Reaction carriedBy(Reaction reaction) {
        return new CarryingReaction(this, reaction);
    }

    Action carriedBy(Action action) {
        return new CarryingAction(this, action);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(fixed == null ? -1 : fixed.rank(false));
        tracer.value(signal);
    }

    private record CarryingReaction(SchedulingState state, Reaction reaction) implements Reaction {
        @Override
        public void react(Vm vm, boolean fulfilled, Value result) {
            Browser.of(vm).runner().inherit(state);
            reaction.react(vm, fulfilled, result);
        }

        @Override
        public Job.Description describe(Vm vm, boolean fulfilled) {
            return reaction.describe(vm, fulfilled);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(state);
            tracer.item(reaction);
        }
    }

    private record CarryingAction(SchedulingState state, Action action) implements Action {
        @Override
        public void run(Vm vm) {
            Browser.of(vm).runner().inherit(state);
            action.run(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(state);
            tracer.item(action);
        }
    }
}
