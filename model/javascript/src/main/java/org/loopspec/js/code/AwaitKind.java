package org.loopspec.js.code;

/** What an {@code await} is for, as far as the code around it shows. That decides whether to stay there is to hang. */
public enum AwaitKind {
    /** A consumer waits for its next item. */
    IDLE,
    /** It takes something that the function later gives back, such as a lock. */
    LOCK,
    /** The function calls nothing after it. */
    LAST,
    OTHER
}
