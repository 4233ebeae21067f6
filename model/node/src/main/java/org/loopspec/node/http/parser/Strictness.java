package org.loopspec.node.http.parser;

/** The sets of llhttp's lenient flags that Node uses. */
public enum Strictness {
    STRICT,
    /** A header's value may have control characters. */
    RELAXED,
    /** {@code insecureHTTPParser}: all the flags. */
    LENIENT
}
