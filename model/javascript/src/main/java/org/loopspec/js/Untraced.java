package org.loopspec.js;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a field of a {@link Traceable} that fingerprints leave out. A test requires every other field to be traced. */
@Target(ElementType.FIELD)
public @interface Untraced {
    /** Why two states that differ only in this field have the same future. */
    String value();
}
