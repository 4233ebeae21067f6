package org.loopspec.runtime.web.events;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.Steps;

/**
 * The dispatch of an event, with a pause after each listener. The advance that gives null calls none.
 *
 * @param paused the dispatch at the listener that was called last, or null before the first
 */
public record Firing(
        Obj target, Obj event, Obj shownTarget, @Nullable Dispatch paused) implements Steps {
    public static Firing of(Obj target, Obj event) {
        return of(target, event, target);
    }

    /** The same, where {@code event.target} is another object: the document, for a window's load event. */
    public static Firing of(Obj target, Obj event, Obj shownTarget) {
        return new Firing(target, event, shownTarget, null);
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        Dispatch dispatch = paused == null ? Dispatch.begin(vm, target, event, shownTarget) : paused.next(vm);
        if (dispatch == null) {
            return null;
        }
        try {
            dispatch.call(vm);
        } catch (Thrown thrown) {
            Embedding.of(vm).reportException(thrown.value());
        }
        return new Firing(target, event, shownTarget, dispatch);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(target);
        tracer.value(event);
        tracer.value(shownTarget);
        tracer.item(paused);
    }
}
