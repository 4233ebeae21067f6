package org.loopspec.checker.replay;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    /** For each frame on the stack, whether it is folded away. */
    private final Deque<Boolean> folded = new ArrayDeque<>();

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
        boolean continues = isFolded(site) && isInFolded();
        folded.push(isFolded(site));
        if (!isFolded(site)) {
            environment.emit(new Event.FramePushed(functionAt(site), Embedding.placeOf(site)));
        } else if (!continues) {
            environment.emit(new Event.FramePushed(libraryOf(site.file()), Place.HOST));
        }
    }

    /** The host's own JavaScript, and a page's frameworks, show as one frame with no lines. */
    private boolean isFolded(Site site) {
        return site.isHost()
                || (vm.engine().isBrowser()
                        && Site.isLibrary(site.file())
                        && !site.file().equals(Embedding.of(vm).setup().file().toString()));
    }

    private boolean isInFolded() {
        return Boolean.TRUE.equals(folded.peek());
    }

    /** The name of a file's package, or else its own. */
    private static String libraryOf(String file) {
        String path = file.replace('\\', '/');
        Matcher inPackage =
                Pattern.compile(".*/node_modules/((?:@[^/]+/)?[^/]+)/.*").matcher(path);
        return "[" + (inPackage.matches() ? inPackage.group(1) : path.replaceFirst("(?<=[:/]).*/|^/", "")) + "]";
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
        if (!Boolean.TRUE.equals(folded.poll()) || !isInFolded()) {
            environment.emit(new Event.FramePopped());
        }
    }

    @Override
    public void lineReached(Site site) {
        if (!isFolded(site)) {
            environment.emit(new Event.LineReached(Embedding.placeOf(site)));
        }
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
        if (isInFolded()) {
            return;
        }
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
