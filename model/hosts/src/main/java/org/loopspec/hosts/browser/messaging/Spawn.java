package org.loopspec.hosts.browser.messaging;

import org.loopspec.hosts.browser.Browser;
import org.loopspec.hosts.engine.Action;
import org.loopspec.hosts.engine.Task;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.AgentOperations;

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
