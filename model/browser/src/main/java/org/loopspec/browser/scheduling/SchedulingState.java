package org.loopspec.browser.scheduling;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.BrowserPolicy;

/**
 * What a scheduled task passes on to {@code scheduler.yield()}. It is the slots of the async context, which the
 * language carries through every {@code await}.
 *
 * @param fixed the priority, or null if it follows the signal
 */
record SchedulingState(@Nullable Priority fixed, @Nullable Obj signal) implements Slots {
    static final SchedulingState DEFAULT = new SchedulingState(Priority.USER_VISIBLE, null);
    static final SchedulingState BACKGROUND = new SchedulingState(Priority.BACKGROUND, null);

    /** What the running code has inherited. */
    static SchedulingState current(Vm vm) {
        SchedulingState state = vm.slots(vm.asyncContext(), SchedulingState.class);
        Browser browser = Browser.of(vm);
        return state == null || (browser.isInThenable() && !browser.follows(BrowserPolicy.THENABLES_INHERIT))
                ? DEFAULT
                : state;
    }

    void run(Vm vm, Runnable work) {
        vm.inAsyncContext(vm.create(null, this), work);
    }

    Priority priority(Vm vm) {
        return fixed != null ? fixed : TaskSignals.priority(vm, Objects.requireNonNull(signal));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(fixed == null ? -1 : fixed.rank(false));
        tracer.value(signal);
    }
}
