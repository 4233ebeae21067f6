package org.loopspec.browser.messaging;

import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;

/** The queueing of a task in a realm that may belong to another agent. */
public record RemoteTask(int agent, TaskSource source, Task task) implements Action {
    public static void queue(Vm vm, Obj global, TaskSource source, String kind, Steps steps) {
        Browser browser = Browser.of(vm);
        RemoteTask remote = new RemoteTask(Global.of(vm, global).agent(), source, browser.task(kind, global, steps));
        if (remote.agent == browser.agent()) {
            remote.run(vm);
        } else {
            browser.send("sending the " + kind, remote);
        }
    }

    @Override
    public void run(Vm vm) {
        Browser.of(vm).loop().queueTask(agent, source, task);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(agent);
        tracer.constant(source);
        tracer.item(task);
    }
}
