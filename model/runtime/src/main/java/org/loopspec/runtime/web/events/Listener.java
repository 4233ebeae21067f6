package org.loopspec.runtime.web.events;

import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/** The slots of one registration of an event listener (DOM, 2.7). Each is an object, for the sake of its identity. */
public record Listener(String type, Value callback, Kind kind, boolean capture, boolean once, boolean passive)
        implements Slots {
    /** How a listener came to be added, which decides how it is called. */
    public enum Kind {
        /** By {@code addEventListener}. */
        ORDINARY,
        /** By an attribute such as {@code onclick}. */
        HANDLER,
        /** By {@code on} of one of Node's ports: it is given the event's value, not the event. */
        NODE_STYLE,
        /** By the host itself: stopping the event does not keep it from running. */
        INTERNAL
    }

    public static Listener of(String type, Value callback, Kind kind, boolean once) {
        return new Listener(type, callback, kind, false, once, false);
    }

    boolean matches(String otherType, Value otherCallback, boolean otherCapture) {
        return kind != Kind.HANDLER
                && type.equals(otherType)
                && callback.equals(otherCallback)
                && capture == otherCapture;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(type);
        tracer.value(callback);
        tracer.constant(kind);
        tracer.flag(capture);
        tracer.flag(once);
        tracer.flag(passive);
    }
}
