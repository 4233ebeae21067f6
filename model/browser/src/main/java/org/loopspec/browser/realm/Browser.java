package org.loopspec.browser.realm;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.js.Heap;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Event;
import org.loopspec.loop.Time;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.Timers;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.Listener;

/** A browser at work on a heap, as its APIs see it. */
public abstract class Browser extends Embedding implements DomHost {
    protected Browser(Setup setup, Heap heap, Driver environment) {
        super(setup, heap, environment);
    }

    public static Browser of(Vm vm) {
        return (Browser) vm.embedder();
    }

    /** The operations of the running step. */
    protected abstract BrowserOperations operations();

    /** The global object of the running task. */
    protected abstract Obj taskGlobal();

    /** Does work with no checkpoint in it, as when a script is still on the stack. */
    public abstract void atOnce(Steps steps);

    /** Whether the running microtask is the one that calls a thenable's {@code then}. */
    public abstract boolean isInThenable();

    /** {@code performance.now()}. */
    public abstract Value readMonotonicClock();

    /** Whether a window takes part in frames. */
    public abstract boolean isRendered(Obj window);

    public abstract void noteFrameRequest(Obj window);

    /** A window has got a listener. */
    public abstract void windowListens(Listener listener);

    /** The running step, in order to change it. */
    public final BrowserOperations loop() {
        vm().noteHostEffect();
        return operations();
    }

    public final int agent() {
        return operations().agent();
    }

    /** The global object of the running code, or else of the running task. */
    public final Obj global() {
        Obj running = vm().currentGlobal();
        return running != null ? running : taskGlobal();
    }

    /** A task of a realm, which does nothing if the realm has gone by then. */
    public final Task task(String kind, Obj global, Steps steps) {
        return new Task(label(kind, Value.UNDEFINED), new Work(global, steps));
    }

    /** Does something that another agent could see: at once if there is none, else when the loop lets it out. */
    public final void send(String what, Action effect) {
        if (loop().isAlone()) {
            effect.run(vm());
        } else {
            loop().send(new Task(label(what, Value.UNDEFINED), effect));
        }
    }

    @Override
    public final void print(Event.Output output, String text) {
        if (Global.of(vm(), global()).isClosed()) {
            sampled("whether the code of a removed window still runs");
        }
        if (loop().isAlone()) {
            super.print(output, text);
        } else {
            vm().spend(text.length());
            send("printing \"" + text.strip() + "\"", new Print(new Event.Printed(output, text, place())));
        }
    }

    private record Print(Event.Printed line) implements Action {
        @Override
        public void run(Vm vm) {
            of(vm).environment().emit(line);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(line.output());
            tracer.text(line.text());
        }
    }

    @Override
    public final Time time() {
        return operations().time();
    }

    @Override
    public final boolean follows(BrowserPolicy policy) {
        return loop().follows(policy);
    }

    @Override
    public final String baseUrl() {
        return Addresses.base(vm(), global());
    }

    @Override
    public final void queueMicrotask(Task task) {
        loop().queueMicrotask(task);
    }

    @Override
    public final void nextTick(Task task) {
        queueMicrotask(task);
    }

    @Override
    public final void afterTimeout(long millis, Task task) {
        Timers.Kind kind = new Timers.Kind(Global.of(vm(), global()).id(), Timers.Purpose.ABORT_SIGNAL, millis);
        loop().timers().after(kind, owned(task), site(task.label().kind()));
    }

    @Override
    public final void onArrival(Task task, int usualMicros) {
        loop().request(owned(task), usualMicros);
    }

    @Override
    public final void onArrival(String kind, Obj window, Steps steps, int usualMicros) {
        onArrival(task(kind, window, steps), usualMicros);
    }

    /** A task of the shared Web APIs belongs to the realm whose code asked for it. */
    private Task owned(Task task) {
        return task.action() instanceof Work
                ? task
                : new Task(task.label(), new Work(global(), new Work.Once(task.action())));
    }

    @Override
    public final Obj currentWindow() {
        return global();
    }

    @Override
    public final Obj documentOf(Obj window) {
        return requireNonNull(Global.of(vm(), window).document());
    }

    @Override
    public final boolean isSameOriginWindow(Value value) {
        Global global = vm().slots(value, Global.class);
        return global != null && global.document() != null;
    }

    @Override
    public final List<Obj> documents() {
        return Globals.windows(vm()).stream().map(this::documentOf).toList();
    }

    @Override
    public final String fallbackBase(Obj window) {
        return Global.of(vm(), window).address().base();
    }
}
