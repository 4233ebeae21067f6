package org.loopspec.loop;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a field of a loop's state that is not shown to a {@link Sink}. A test requires every other field to be. */
@Target(ElementType.FIELD)
public @interface Untraced {
    /** Why two states that differ only in this field have the same future. */
    String value();
}
