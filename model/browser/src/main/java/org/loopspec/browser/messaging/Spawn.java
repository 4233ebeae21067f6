package org.loopspec.browser.messaging;

import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;

/** The start of an agent, whose first task usually comes after so many microseconds. */
public record Spawn(int agent, Task first, int usualMicros) implements Action {
    @Override
    public void run(Vm vm) {
        Browser.of(vm).loop().spawn(agent, first, usualMicros);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(agent);
        tracer.item(first);
        tracer.integer(usualMicros);
    }
}
