package org.loopspec.js.code;

import org.jspecify.annotations.Nullable;

/** An expression that an error message may have to name. */
public interface QuotedExpression {
    /** The expression as V8 quotes it. */
    String text();

    /** What the expression calls, as V8 quotes it, or null if it is not a call. */
    @Nullable
    String callee();
}
