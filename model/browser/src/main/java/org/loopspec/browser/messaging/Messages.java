package org.loopspec.browser.messaging;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.clone.Cloned;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.Firing;

/** The last steps of every kind of message. */
public final class Messages {
    private Messages() {}

    /** Checks the options of {@code postMessage}. */
    public static void checkOptions(Vm vm, Value options) {
        if (vm.toBoolean(Validate.option(vm, options, "includeUserActivation"))) {
            throw vm.notModelled("includeUserActivation");
        }
    }

    /** Makes the receiver's copy, and starts to fire {@code message} with it. */
    public static @Nullable Steps fire(Vm vm, Obj target, Cloned message, String origin, Value source) {
        Cloned.Result copy = message.deserialize(vm);
        Map<String, Value> fields = Map.of(
                "data", copy.value(), "origin", Str.of(origin), "source", source, "ports", vm.newArray(copy.ports()));
        return Firing.of(target, EventClass.MESSAGE_EVENT.create(vm, "message", fields, EventState.Flag.TRUSTED))
                .advance(vm);
    }
}
