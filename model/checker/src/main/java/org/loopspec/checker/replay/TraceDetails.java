package org.loopspec.checker.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Observer;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;

/** Turns what the interpreter does into events, for a detailed trace. */
final class TraceDetails implements Observer {
    private final Driver environment;
    private final Vm vm;
    private final Map<Obj, Place> waiting = new LinkedHashMap<>();

    TraceDetails(Driver environment, Vm vm) {
        this.environment = environment;
        this.vm = vm;
    }

    List<Place> unresumed() {
        return List.copyOf(waiting.values());
    }

    @Override
    public void frameEntered(Site site) {
        String function = vm.runsTopLevel() ? "top level" : site.function();
        if (function.isEmpty()) {
            function = "anonymous:"
                    + Objects.requireNonNullElse(vm.runningDefinition(), site).line();
        }
        environment.emit(new Event.FramePushed(function, Embedding.placeOf(site)));
    }

    @Override
    public void frameLeft(Site site) {
        environment.emit(new Event.FramePopped());
    }

    @Override
    public void lineReached(Site site) {
        environment.emit(new Event.LineReached(Embedding.placeOf(site)));
    }

    @Override
    public void promiseSettled(Obj promise, boolean fulfilled, Value result) {
        // Describing a clock's value would fix it, and so change the run.
        String shown = result instanceof Symbolic ? "a time" : vm.describe(result);
        environment.emit(new Event.Noted("promise", (fulfilled ? "fulfilled with " : "rejected with ") + shown));
    }

    @Override
    public void awaitSuspended(Obj coroutine, Site site) {
        waiting.put(coroutine, Embedding.placeOf(site));
    }

    @Override
    public void awaitResumed(Obj coroutine) {
        waiting.remove(coroutine);
    }
}
