package org.loopspec.js.regexp;

/** A pattern or its flags are not valid. The message is V8's. */
public final class InvalidPattern extends RuntimeException {
    InvalidPattern(String message) {
        super(message, null, false, false);
    }
}
