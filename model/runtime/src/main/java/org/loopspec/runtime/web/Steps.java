package org.loopspec.runtime.web;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/**
 * Work of the host that pauses after each callback of the program, so that a microtask checkpoint can come between
 * two callbacks. It is immutable data.
 */
public interface Steps extends Traceable {
    /** Runs up to and including one callback, and reports what that throws. Gives what is left, or null. */
    @Nullable
    Steps advance(Vm vm);

    /** Does all the work at once, as when a script is on the stack. */
    default void finish(Vm vm) {
        Steps rest = this;
        while (rest != null) {
            rest = rest.advance(vm);
        }
    }

    /** This work, a pause, and then the other. */
    default Steps then(Steps next) {
        return new Sequence(this, next);
    }

    /** Two pieces of work, one after the other. */
    record Sequence(Steps first, Steps second) implements Steps {
        @Override
        public Steps advance(Vm vm) {
            Steps rest = first.advance(vm);
            return rest == null ? second : new Sequence(rest, second);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(first);
            tracer.item(second);
        }
    }
}
