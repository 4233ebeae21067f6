package org.loopspec.node.net;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.node.Requests;
import org.loopspec.node.NodeEmbedding;
import org.loopspec.runtime.engine.Task;

/**
 * What the loop knows of a libuv handle: whether it keeps the loop alive, and the news that poll has yet to deliver.
 *
 * @param news null unless the handle is active and its descriptor is ready
 */
record Watch(
        boolean isActive, boolean isReferenced, @Nullable Task news) implements Traceable {
    static final Watch IDLE = new Watch(false, true, null);

    /** Loopback delivers within the sender's own system call. */
    static final int USUAL_MICROS = 0;

    Watch active(Vm vm, boolean active) {
        if (!active && news != null) {
            NodeEmbedding.loop(vm).cancelRequest(news);
        }
        return becoming(vm, new Watch(active, isReferenced, active ? news : null));
    }

    Watch referenced(Vm vm, boolean referenced) {
        return becoming(vm, new Watch(isActive, referenced, news));
    }

    /** The descriptor is ready, so some poll will run the task, if none is already on its way. */
    Watch ready(Vm vm, Task task) {
        if (!isActive || news != null) {
            return this;
        }
        NodeEmbedding.loop(vm).request(Requests.Kind.SOCKET_EVENT, task, USUAL_MICROS);
        return new Watch(true, isReferenced, task);
    }

    Watch delivered() {
        return new Watch(isActive, isReferenced, null);
    }

    private Watch becoming(Vm vm, Watch next) {
        vm.noteHostEffect();
        NodeEmbedding.loop(vm).hold(next.weight() - weight());
        return next;
    }

    private int weight() {
        return isActive && isReferenced ? 1 : 0;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.flag(isActive);
        tracer.flag(isReferenced);
        tracer.flag(news != null);
    }
}
