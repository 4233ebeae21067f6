package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** A frame of the program's code on the call stack. */
public abstract class Activation {
    @Nullable
    Activation caller;

    /** The function and the place in it that is running. */
    public abstract Site site();

    public abstract Obj function();

    public abstract Obj global();

    /** Whether this is the code of a whole script or module, and not of a function in one. */
    public abstract boolean isTopLevel();
}
