package org.loopspec.node.testing;

import java.util.Optional;

/** Hears the harness. The environment of a run that goes through a whole test file is one. */
public interface TestListener {
    /** How a test ended in one run. */
    enum Status {
        PASSED,
        FAILED,
        SKIPPED,
        REFUSED
    }

    /** The reason is the error of a test that failed, or what a refused one lacks. */
    record End(Status status, String reason) {}

    /** A test, or a suite's hooks, will start with the next microtask. No other in the file has its name. */
    void began(String name, boolean isHook);

    /** How a test ended when it was tried before, if it is to be left out. */
    Optional<End> earlierEnd(String name);

    /** The empty name stands for the file, which could not be loaded. */
    void finished(String name, End end);

    /** The file has no more tests. */
    void done();
}
