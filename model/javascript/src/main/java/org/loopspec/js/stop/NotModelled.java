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
        this(name, "", site);
    }

    private NotModelled(String name, String advice, @Nullable Site site) {
        super(name + " is not modelled" + advice, site);
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** The same, with more words at the end of its message. */
    public NotModelled advising(String advice) {
        return new NotModelled(name, advice, site());
    }
}
