package org.loopspec.js;

/** What is to happen, in a microtask, once a promise has settled. It is immutable data. */
public interface Reaction extends Traceable {
    void react(Vm vm, boolean fulfilled, Value result);

    Job.Description describe(Vm vm, boolean fulfilled);
}
