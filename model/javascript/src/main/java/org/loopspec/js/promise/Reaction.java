package org.loopspec.js.promise;

import java.util.Optional;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;

/** What is to happen, in a microtask, once a promise has settled. It is immutable data. */
public interface Reaction extends Traceable {
    void react(Vm vm, boolean fulfilled, Value result);

    Job.Description describe(Vm vm, boolean fulfilled);

    /** The promise, or the coroutine, that waits for this reaction and for nothing else. */
    default Optional<Obj> waiter(Vm vm) {
        return Optional.empty();
    }
}
