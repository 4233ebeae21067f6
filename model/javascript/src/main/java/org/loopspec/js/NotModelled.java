package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The program used something that the real host has and the model lacks. */
public final class NotModelled extends Stop {
    private final String name;

    /** The interpreter adds the place as this passes through it. */
    public NotModelled(String name) {
        this(name, null);
    }

    public NotModelled(String name, @Nullable Site site) {
        super(name + " is not modelled", site);
        this.name = name;
    }

    public String name() {
        return name;
    }
}
