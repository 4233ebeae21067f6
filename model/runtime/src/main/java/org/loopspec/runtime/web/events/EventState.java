package org.loopspec.runtime.web.events;

import java.util.EnumSet;
import java.util.List;
import java.util.TreeMap;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of an event (DOM, 2.2). */
public final class EventState implements Slots {
    static final int NONE = 0;
    static final int CAPTURING_PHASE = 1;
    static final int AT_TARGET = 2;
    static final int BUBBLING_PHASE = 3;
    static final String RELATED_TARGET = "relatedTarget";

    /** The standard's flags. The first four may be given when an event is made. */
    public enum Flag {
        BUBBLES,
        CANCELABLE,
        COMPOSED,
        TRUSTED,
        CANCELED,
        STOPPED,
        STOPPED_IMMEDIATELY,
        IN_PASSIVE_LISTENER,
        DISPATCHING,
        /** It is from {@code document.createEvent}, and has yet to be given a type. */
        UNINITIALIZED
    }

    String type;
    final EnumSet<Flag> flags = EnumSet.noneOf(Flag.class);
    final TreeMap<String, Value> fields = new TreeMap<>();
    Value target = Value.NULL;
    Value currentTarget = Value.NULL;
    int phase = NONE;
    List<Obj> path = List.of();

    EventState(String type) {
        this.type = type;
    }

    public static EventState of(Vm vm, Obj event) {
        return vm.require(event, EventState.class);
    }

    public String type() {
        return type;
    }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    /** An attribute that the event's class adds, such as {@code data}; undefined if it has none. */
    public Value field(String name) {
        return fields.getOrDefault(name, Value.UNDEFINED);
    }

    void set(Flag flag, boolean on) {
        if (on) {
            flags.add(flag);
        } else {
            flags.remove(flag);
        }
    }

    /** The standard's "set the canceled flag". */
    void cancel() {
        if (is(Flag.CANCELABLE) && !is(Flag.IN_PASSIVE_LISTENER)) {
            flags.add(Flag.CANCELED);
        }
    }

    /** Clears what holds only during dispatch. */
    void leave() {
        flags.remove(Flag.DISPATCHING);
        currentTarget = Value.NULL;
        phase = NONE;
        path = List.of();
    }

    @Override
    public EventState copy() {
        EventState copy = new EventState(type);
        copy.flags.addAll(flags);
        copy.fields.putAll(fields);
        copy.target = target;
        copy.currentTarget = currentTarget;
        copy.phase = phase;
        copy.path = path;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(type);
        tracer.integer(flags.size());
        for (Flag flag : flags) {
            tracer.constant(flag);
        }
        tracer.values(fields.values());
        tracer.value(target);
        tracer.value(currentTarget);
        tracer.integer(phase);
        tracer.values(path);
    }
}
