package org.loopspec.explorer;

import java.util.Optional;
import java.util.function.IntConsumer;

/** What a search needs from around it. Nothing here can change a complete answer. */
public interface Supervisor {
    /** Does everything on the calling thread. */
    Supervisor ALONE = new Supervisor() {};

    /** Does a job for each number below the count, in any order and on any threads, and waits for all. */
    default void forEach(int count, IntConsumer job) {
        for (int i = 0; i < count; i++) {
            job.accept(i);
        }
    }

    /** Hears how many states there are so far, and gives a reason to stop, if it has one. */
    default Optional<Shortage> review(int states) {
        return Optional.empty();
    }
}
