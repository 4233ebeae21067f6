package org.loopspec.js.promise;

import org.loopspec.js.Traceable;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;

/** What is to happen, in a microtask, once a promise has settled. It is immutable data. */
public interface Reaction extends Traceable {
    void react(Vm vm, boolean fulfilled, Value result);

    Job.Description describe(Vm vm, boolean fulfilled);
}
