package org.loopspec.js.embedding;

import org.loopspec.js.Obj;

/** Also hears which promise waits for which, to explain a hang. */
public interface WaitObserver extends Observer {
    /** A promise was made by {@code new Promise}, {@code Promise.all} or the like, which is named. */
    void promiseMade(Obj promise, String maker);

    /** A coroutine, or the promise of a {@code then} or of a combinator, now waits for a promise. */
    void waitsFor(Obj waiter, Obj promise);
}
