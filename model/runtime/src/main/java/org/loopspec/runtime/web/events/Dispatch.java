package org.loopspec.runtime.web.events;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.events.EventState.Flag;

/**
 * The dispatch of an event (DOM, 2.9), paused before one listener. It is immutable data, so a loop may keep it and do
 * other things, such as a microtask checkpoint, between listeners.
 *
 * @param showsTarget false if {@code event.target} is another object throughout
 * @param visit counts targets: down the path to capture, then up it again
 * @param waiting the registrations left at the present target; the first is the one to call
 */
public record Dispatch(
        Obj event,
        List<PathEntry> path,
        boolean showsTarget,
        int visit,
        List<Obj> waiting,
        @Nullable Obj activated,
        Value saved)
        implements Traceable {
    /** The topic of the {@link Event.Noted} that names the listener that is about to be called. In detailed traces only. */
    public static final String TOPIC = "listener";

    /** Dispatches at once, reporting what listeners throw. It gives false if the event was canceled. */
    public static boolean now(Vm vm, Obj target, Obj event) {
        if (!vm.engine().isBrowser()) {
            NodeDispatch.run(vm, target, event);
            return !isCanceled(vm, event);
        }
        for (Dispatch dispatch = begin(vm, target, event); dispatch != null; dispatch = dispatch.next(vm)) {
            try {
                dispatch.call(vm);
            } catch (Thrown thrown) {
                Embedding.of(vm).reportException(thrown.value());
            }
        }
        return !isCanceled(vm, event);
    }

    public static boolean isCanceled(Vm vm, Obj event) {
        return EventState.of(vm, event).is(Flag.CANCELED);
    }

    /** Goes as far as the first listener. With none, it finishes the dispatch and gives null. */
    public static @Nullable Dispatch begin(Vm vm, Obj target, Obj event) {
        return begin(vm, target, event, target);
    }

    /** The same, where {@code event.target} is another object: the document, for a window's load event. */
    public static @Nullable Dispatch begin(Vm vm, Obj target, Obj event, Obj shownTarget) {
        boolean bubbles = EventState.of(vm, event).is(Flag.BUBBLES);
        List<PathEntry> path = PathEntry.pathOf(vm, target, event);
        if (path.isEmpty()) {
            return null;
        }
        Obj activated = null;
        for (PathEntry entry : path) {
            if (activated == null
                    && (bubbles || entry.isAtTarget())
                    && TargetBehaviour.of(vm, entry.current()).isActivatedBy(vm, entry.current(), event)) {
                activated = entry.current();
            }
        }
        EventState state = vm.edit(event, EventState.class);
        state.set(Flag.DISPATCHING, true);
        state.target = shownTarget;

        Value saved = activated == null
                ? Value.UNDEFINED
                : TargetBehaviour.of(vm, activated).preActivate(vm, activated);
        return new Dispatch(event, path, shownTarget.equals(target), -1, List.of(), activated, saved)
                .advance(vm, List.of());
    }

    /** The target whose listener is next. */
    public Obj currentTarget() {
        return targetAt(visit);
    }

    /** The function or object that {@link #call} will call. */
    public Value callback(Vm vm) {
        return Listeners.read(vm, waiting.get(0)).callback();
    }

    /** Calls the listener. What it throws is the caller's to report. */
    public void call(Vm vm) {
        Listener listener = Listeners.read(vm, waiting.get(0));
        Value callback = listener.callback();
        Embedding.of(vm).listening(event);
        if (vm.observer() != null) {
            announce(vm);
        }
        if (listener.kind() == Listener.Kind.HANDLER) {
            if (vm.isCallable(callback)) {
                EventHandlers.process(vm, currentTarget(), callback, event);
            }
        } else if (vm.isCallable(callback)) {
            vm.call(callback, currentTarget(), event);
        } else {
            vm.invoke(callback, "handleEvent", event);
        }
    }

    private void announce(Vm vm) {
        String target =
                vm.unlogged(() -> TargetBehaviour.of(vm, currentTarget()).label(vm, currentTarget()));
        if (!target.isEmpty()) {
            String listener = "the " + EventState.of(vm, event).type + " listener of " + target;
            Embedding.of(vm).environment().emit(new Event.Noted(TOPIC, listener));
        }
    }

    /** Goes on to the next listener. With none, it finishes the dispatch and gives null. */
    public @Nullable Dispatch next(Vm vm) {
        EventState state = vm.edit(event, EventState.class);
        state.set(Flag.IN_PASSIVE_LISTENER, false);
        Embedding.of(vm).listening(null);
        return advance(vm, state.is(Flag.STOPPED_IMMEDIATELY) ? List.of() : waiting.subList(1, waiting.size()));
    }

    private @Nullable Dispatch advance(Vm vm, List<Obj> rest) {
        EventState state = EventState.of(vm, event);
        int last = 2 * path.size() - 1;
        int at = visit;
        List<Obj> left = new ArrayList<>(rest);
        if (!left.isEmpty()) {
            left.retainAll(Listeners.registrations(vm, targetAt(at), state.type));
        }
        while (left.isEmpty()) {
            if (at == last || state.is(Flag.STOPPED)) {
                finish(vm);
                return null;
            }
            boolean capturing = ++at < path.size();
            if (capturing || state.is(Flag.BUBBLES) || entryAt(at).isAtTarget()) {
                left = Listeners.registrations(vm, targetAt(at), state.type);
                left.removeIf(registration -> Listeners.read(vm, registration).capture() != capturing);
            }
        }
        Dispatch next = new Dispatch(event, path, showsTarget, at, left, activated, saved);
        next.prepare(vm);
        return next;
    }

    private void prepare(Vm vm) {
        Listener listener = Listeners.read(vm, waiting.get(0));
        if (listener.once()) {
            Listeners.remove(vm, currentTarget(), waiting.get(0));
        }
        EventState state = vm.edit(event, EventState.class);
        state.currentTarget = currentTarget();
        int passing = visit < path.size() ? EventState.CAPTURING_PHASE : EventState.BUBBLING_PHASE;
        show(state, entryAt(visit));
        state.path = entryAt(visit).visible();
        state.phase = entryAt(visit).isAtTarget() ? EventState.AT_TARGET : passing;
        state.set(Flag.IN_PASSIVE_LISTENER, listener.passive());
    }

    private void finish(Vm vm) {
        EventState state = vm.edit(event, EventState.class);
        state.leave();
        PathEntry outermost = path.get(path.size() - 1);
        show(state, outermost);
        if (outermost.revealsShadowTree(vm)) {
            state.target = Value.NULL;
            state.fields.replace(EventState.RELATED_TARGET, Value.NULL);
        }
        state.flags.removeAll(EnumSet.of(Flag.STOPPED, Flag.STOPPED_IMMEDIATELY));
        if (activated == null) {
            return;
        }
        if (state.is(Flag.CANCELED)) {
            TargetBehaviour.of(vm, activated).cancelActivation(vm, activated, saved);
        } else {
            TargetBehaviour.of(vm, activated).activate(vm, activated, event);
        }
    }

    private void show(EventState state, PathEntry entry) {
        state.target = showsTarget ? entry.target() : state.target;
        state.fields.replace(EventState.RELATED_TARGET, entry.related());
    }

    private Obj targetAt(int index) {
        return entryAt(index).current();
    }

    private PathEntry entryAt(int index) {
        return path.get(index < path.size() ? path.size() - 1 - index : index - path.size());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(event);
        tracer.items(path);
        tracer.flag(showsTarget);
        tracer.integer(visit);
        tracer.values(waiting);
        tracer.value(activated);
        tracer.value(saved);
    }
}
