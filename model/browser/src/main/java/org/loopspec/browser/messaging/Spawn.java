package org.loopspec.browser.messaging;

import org.loopspec.browser.Browser;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.AgentOperations;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;

/** The start of an agent, whose first task usually comes after so many microseconds. */
public record Spawn(int agent, Task first, int usualMicros) implements Action {
    @Override
    public void run(Vm vm) {
        AgentOperations.spawn(Browser.of(vm).loop(), agent, first, usualMicros);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(agent);
        tracer.item(first);
    }
}
