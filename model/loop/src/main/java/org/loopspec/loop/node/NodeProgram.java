package org.loopspec.loop.node;

import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;

/** What Node's loop asks of the program that it runs. */
public interface NodeProgram {
    /** How a callback came off the stack. */
    sealed interface Completion {
        Completion RETURNED = new Returned();

        /** It ran to its end. */
        record Returned() implements Completion {}

        /** It threw. The report calls the {@code uncaughtException} listeners, or ends the process. */
        record Threw(Callback report) implements Completion {}

        /** The thread ended inside it or, with {@link Ending#STARVED}, it will never return. */
        record Ended(Ending ending) implements Completion {}
    }

    /** The main script, or the job that evaluates the main module. */
    Callback entry();

    /** Runs a callback to completion. It schedules more work through the operations. */
    Completion run(Callback callback, NodeOperations loop);

    /** Emits {@code beforeExit}. */
    Callback beforeExit();

    /** Emits {@code exit}. */
    Callback exit();

    /** The status with which the process ends when it runs out of work. */
    int exitStatus(NodeOperations loop);

    /** Does what a thread gave to {@link NodeOperations#send}. It calls no code of the program. */
    default void release(Callback effect, NodeOperations loop) {}

    /**
     * Hears that the running worker has ended. It calls no code of the program, and what it posts to other threads
     * arrives at once.
     */
    default void ended(Ending how, NodeOperations loop) {}
}
