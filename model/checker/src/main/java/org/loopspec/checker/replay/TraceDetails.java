package org.loopspec.checker.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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
    private final Supplier<Place> runningCallback;
    private final Map<Obj, Event.Suspended> waiting = new LinkedHashMap<>();
    private int tickets;

    TraceDetails(Driver environment, Vm vm, Supplier<Place> runningCallback) {
        this.runningCallback = runningCallback;
        this.environment = environment;
        this.vm = vm;
    }

    List<Place> unresumed() {
        return waiting.values().stream().map(Event.Suspended::place).toList();
    }

    @Override
    public void frameEntered(Site site) {
        environment.emit(new Event.FramePushed(functionAt(site), Embedding.placeOf(site)));
    }

    private String functionAt(Site site) {
        String function = vm.runsTopLevel() ? "top level" : site.function();
        return function.isEmpty()
                ? "anonymous:"
                        + Objects.requireNonNullElse(vm.runningDefinition(), site)
                                .line()
                : function;
    }

    @Override
    public void frameLeft(Site site) {
        environment.emit(new Event.FramePopped());
    }

    @Override
    public void lineReached(Site site) {
        environment.emit(new Event.LineReached(Embedding.placeOf(site)));
    }

    /** Within a job of the engine's own, such as one of {@code finally}, it is the line that the job stands for. */
    @Override
    public @Nullable Site cause() {
        Site running = vm.location();
        Place place = running == null ? runningCallback.get() : Embedding.placeOf(running);
        return place.isKnown() ? new Site("", place.file(), place.line(), 1) : null;
    }

    @Override
    public void promiseSettled(Obj promise, boolean fulfilled, Value result) {
        // Describing a clock's value would fix it, and so change the run.
        String shown = result instanceof Symbolic ? "a time" : vm.describe(result);
        environment.emit(new Event.Noted("promise", (fulfilled ? "fulfilled with " : "rejected with ") + shown));
    }

    @Override
    public void awaitSuspended(Obj coroutine, Site site) {
        Event.Suspended event =
                new Event.Suspended(tickets++, functionAt(site), Embedding.placeOf(site), site.column());
        waiting.put(coroutine, event);
        environment.emit(event);
    }

    @Override
    public void awaitResumed(Obj coroutine) {
        Event.Suspended event = waiting.remove(coroutine);
        if (event != null) {
            environment.emit(new Event.Resumed(event.ticket()));
        }
    }
}
