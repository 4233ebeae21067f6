package org.loopspec.browser.realm;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.web.Steps;

/**
 * The action of a task that may call the program more than once.
 *
 * @param global the realm that it belongs to, or null for that of its agent
 */
public record Work(@Nullable Obj global, Steps steps) implements Action {
    /** An action as steps. */
    record Once(Action action) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            action.run(vm);
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(action);
        }
    }

    @Override
    public void run(Vm vm) {
        steps.finish(vm);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(global);
        tracer.item(steps);
    }
}
