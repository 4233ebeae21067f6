package org.loopspec.js.stop;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Site;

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
