package org.loopspec.js.promise;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/** The slots of a promise. */
public final class Promise implements Slots {
    /** Whether and how a promise has settled. */
    public enum State {
        PENDING,
        FULFILLED,
        REJECTED
    }

    /** The reactions that wait, newest first. */
    record Waiting(
            Reaction reaction, Value context, @Nullable Waiting earlier) {}

    State state = State.PENDING;
    Value result = Value.UNDEFINED;
    boolean handled;

    WorkMark mark = WorkMark.NONE;

    /** The promise that has the mark of a {@link WorkMark#FOLLOWER}. */
    @Nullable
    Obj source;

    /** See {@link OptionalWaits}. */
    boolean isOptional;

    /** How many times the promise has been resolved. Resolving functions work only in the round that made them. */
    int round;

    @Nullable
    Waiting waiting;

    public State state() {
        return state;
    }

    /** The value or reason; undefined while pending. */
    public Value result() {
        return result;
    }

    public boolean isHandled() {
        return handled;
    }

    @Override
    public Promise copy() {
        Promise copy = new Promise();
        copy.state = state;
        copy.result = result;
        copy.handled = handled;
        copy.mark = mark;
        copy.source = source;
        copy.isOptional = isOptional;
        copy.round = round;
        copy.waiting = waiting;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(state);
        tracer.value(result);
        tracer.flag(handled);
        tracer.constant(mark);
        tracer.value(source);
        tracer.flag(isOptional);
        tracer.integer(state == State.PENDING ? round : 0);
        for (Waiting entry = waiting; entry != null; entry = entry.earlier) {
            tracer.item(entry.reaction);
            tracer.value(entry.context);
        }
        tracer.item(null);
    }
}
