package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** A JavaScript exception on its way to a handler. */
public final class Thrown extends RuntimeException {
    private final transient Value value;
    private final transient @Nullable Site site;
    private transient Value context = Value.UNDEFINED;

    public Thrown(Value value, @Nullable Site site) {
        super(null, null, false, false);
        this.value = value;
        this.site = site;
    }

    public Value value() {
        return value;
    }

    /** The async context of the last callback of the host's that it has left. */
    public Value context() {
        return context;
    }

    /** Notes that it leaves such a callback. */
    public Thrown leaving(Vm vm) {
        context = vm.asyncContext();
        return this;
    }

    /** Where it was thrown, if the program's code was running. */
    public @Nullable Site site() {
        return site;
    }
}
