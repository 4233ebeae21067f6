package org.loopspec.js;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.AwaitKind;

/** A frame of the program's code on the call stack. */
public abstract class Activation {
    @Nullable
    Activation caller;

    /** The function and the place in it that is running. */
    public abstract Site site();

    public abstract Obj function();

    public abstract Obj global();

    /** The {@code this} of the call, which a frame forgets at its first suspension. */
    public abstract Value receiver();

    /** Whether the function was called with {@code new}. */
    public abstract boolean isConstructing();

    public abstract boolean isStrict();

    /** Whether the code was compiled from a string while the program ran. */
    public abstract boolean isEvalCode();

    /** Whether this is the code of a whole script or module, and not of a function in one. */
    public abstract boolean isTopLevel();

    public abstract String file();

    /** See {@link Vm#accessedName}. */
    public abstract @Nullable String accessedName();

    /** Whether this is a call of a function that is neither a method nor a constructor, and that cannot wait. */
    public abstract boolean isPlainCall();

    /** The promise of an async function, or an async generator; null for any other function. */
    public abstract @Nullable Obj coroutine();

    /** Whether the result of the call that it is making is awaited at once. */
    public abstract boolean awaitsCall();

    /** The kind of the {@code await} at which it stands, or which takes the result of the call that it is making. */
    public abstract AwaitKind nextAwait();

    /** Whether this is the next pass of a function that loops by calling itself. */
    public abstract boolean restarts(Activation lastPass);

    /** Whether this call is given a function, or is of one that was written inside the other and sees its variables. */
    public abstract boolean mayCallBackInto(Vm vm, Activation outer);

    /** Whether a handler that this function gives to {@code then} makes a loop of it that does not count. */
    public abstract boolean isRepeatedBy(Vm vm, Value handler);

    /** Whether what the running instruction reads is at once compared with undefined, as in a test of bounds. */
    public abstract boolean testsForUndefined();

    /** The next frame of the program's code down the stack. */
    public final @Nullable Activation caller() {
        return caller;
    }

    /** How the source spells what the running instruction calls or uses, or null. */
    public @Nullable String subject() {
        return null;
    }
}
