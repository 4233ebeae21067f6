package org.loopspec.js;

/** A JavaScript value. Everything but an {@link Obj} is immutable. */
public abstract sealed class Value extends PropertyContent
        permits Undefined, Null, Bool, Num, BigInt, Key, Obj, Symbolic {
    // No subclass has static state that this cycle of class initialisation could leave unset.
    @SuppressWarnings("ClassInitializationDeadlock")
    public static final Undefined UNDEFINED = new Undefined();

    @SuppressWarnings("ClassInitializationDeadlock") // As above.
    public static final Null NULL = new Null();

    @SuppressWarnings("ClassInitializationDeadlock") // As above.
    public static final Bool TRUE = new Bool(true);

    @SuppressWarnings("ClassInitializationDeadlock") // As above.
    public static final Bool FALSE = new Bool(false);

    public final boolean isUndefined() {
        return this instanceof Undefined;
    }

    public final boolean isNullish() {
        return this instanceof Undefined || this instanceof Null;
    }
}
