package org.loopspec.runtime.web.events;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** What a kind of event target adds to dispatch. The target's own slots implement it. */
public interface TargetBehaviour {
    /** That of a target whose slots say nothing. */
    TargetBehaviour PLAIN = new TargetBehaviour() {};

    static TargetBehaviour of(Vm vm, Obj target) {
        TargetBehaviour behaviour = vm.slots(target, TargetBehaviour.class);
        return behaviour == null ? PLAIN : behaviour;
    }

    /** The standard's "get the parent", for an event that was dispatched at an origin. */
    default @Nullable Obj parent(Vm vm, Obj self, Obj event, Obj origin) {
        return null;
    }

    /** This target as a viewer knows it, which for a node in a shadow tree may be by its host. */
    default Obj retarget(Vm vm, Obj self, @Nullable Obj viewer) {
        return self;
    }

    /** Whether a closed shadow tree hides this target from a viewer. */
    default boolean isHiddenFrom(Vm vm, Obj self, @Nullable Obj viewer) {
        return false;
    }

    /** Whether the event is an activation event, for which this target has activation behaviour. */
    default boolean isActivatedBy(Vm vm, Obj self, Obj event) {
        return false;
    }

    /** The legacy-pre-activation behaviour. What it gives is handed to {@link #cancelActivation}. */
    default Value preActivate(Vm vm, Obj self) {
        return Value.UNDEFINED;
    }

    default void activate(Vm vm, Obj self, Obj event) {}

    /** The legacy-canceled-activation behaviour. */
    default void cancelActivation(Vm vm, Obj self, Value saved) {}

    /** Whether {@code onerror} gets five arguments and cancels by returning true, as on a global object. */
    default boolean hasSpecialErrorHandler() {
        return false;
    }

    default void listenerAdded(Vm vm, Obj self, Listener listener) {}

    default void listenerRemoved(Vm vm, Obj self, Listener listener) {}

    /** What a person would call the target, such as "button#save"; empty if its listeners need no name of their own. */
    default String label(Vm vm, Obj self) {
        return "";
    }
}
