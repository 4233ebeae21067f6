package org.loopspec.browser;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.page.Addresses;
import org.loopspec.browser.page.ChildWindows;
import org.loopspec.browser.page.Mention;
import org.loopspec.browser.page.Modules;
import org.loopspec.browser.page.ScriptElements;
import org.loopspec.browser.page.Sources;
import org.loopspec.browser.scheduling.SchedulingState;
import org.loopspec.browser.scope.CurrentEvent;
import org.loopspec.browser.scope.RemoteWindow;
import org.loopspec.js.Heap;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.promise.Reaction;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Time;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.browser.Source;
import org.loopspec.loop.browser.Timers;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.Spinning;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;

/** A browser at work on a heap: what the language, the shared Web APIs and the DOM ask of it. */
public final class Browser extends Embedding implements DomHost {
    private final BrowserLoop loop;
    private final Runner runner = new Runner(this);

    Browser(Setup setup, BrowserLoop loop, Heap heap, Driver environment) {
        super(setup, heap, environment);
        this.loop = loop;
    }

    public static Browser of(Vm vm) {
        return (Browser) vm.embedder();
    }

    /** With other agents, the rest would go on, which is not modelled. */
    @Override
    public void spinsForever() {
        if (runner.step().isAlone()) {
            throw new Spinning();
        }
    }

    @Override
    public LoopState advance(LoopState state, long mostSteps) {
        LoopState next = loop.advance(
                (BrowserState) state,
                runner,
                environment(),
                setup().circumstances().horizon(),
                mostSteps);
        if (next.ending().contains(Ending.exited(0))) {
            noteHang();
        }
        return next;
    }

    /** All of a page's own scripts are its entry. */
    @Override
    protected boolean isEntryFile(String file) {
        return super.isEntryFile(file)
                || (file.startsWith(setup().files().root().toString()) && !file.contains("/node_modules/"));
    }

    /** The running step, in order to change it. */
    public BrowserOperations loop() {
        vm().noteHostEffect();
        return runner.step();
    }

    public Runner runner() {
        return runner;
    }

    public int agent() {
        return runner.step().agent();
    }

    /** The global object of the running code, or else of the running task. */
    public Obj global() {
        Obj running = vm().currentGlobal();
        return running != null ? running : runner.taskGlobal();
    }

    /** A task of a realm, which does nothing if the realm has gone by then. */
    public Task task(String kind, Obj global, Steps steps) {
        return new Task(label(kind, Value.UNDEFINED), new Work(global, steps));
    }

    /** Does something that another agent could see: at once if there is none, else when the loop lets it out. */
    public void send(String what, Action effect) {
        if (loop().isAlone()) {
            effect.run(vm());
        } else {
            loop().send(new Task(label(what, Value.UNDEFINED), effect));
        }
    }

    @Override
    public void print(Event.Output output, String text) {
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
    public Time time() {
        return runner.step().time();
    }

    @Override
    public void listening(@Nullable Obj event) {
        CurrentEvent.change(vm(), event);
    }

    @Override
    public String baseUrl() {
        return Global.of(vm(), global()).address().base();
    }

    @Override
    public void reportException(Value error) {
        runner.report(error, null);
    }

    @Override
    public void queueMicrotask(Task task) {
        loop().queueMicrotask(task);
    }

    @Override
    public void nextTick(Task task) {
        queueMicrotask(task);
    }

    @Override
    public void afterTimeout(long millis, Task task) {
        Timers.Kind kind = new Timers.Kind(Global.of(vm(), global()).id(), Timers.Purpose.ABORT_SIGNAL, millis);
        loop().timers().after(kind, task, site(task.label().kind()));
    }

    @Override
    public void onArrival(Task task, int usualMicros) {
        loop().request(task, usualMicros);
    }

    // The language's hooks.

    @Override
    public Reaction carryContext(Reaction reaction) {
        SchedulingState state = runner.scheduling();
        return state == null ? reaction : state.carriedBy(reaction);
    }

    @Override
    public void promiseRejected(Obj promise) {
        Rejections.rejected(this, promise);
    }

    @Override
    public void rejectionHandled(Obj promise) {
        Rejections.handled(this, promise);
    }

    @Override
    public Obj resolveModule(Vm vm, String referrer, ModuleRequest request) {
        return Modules.resolve(vm, global(), referrer, request);
    }

    @Override
    public void importDynamically(Vm vm, String referrer, ModuleRequest request, Obj promise) {
        Modules.importLater(vm, global(), referrer, request, promise);
    }

    @Override
    public void initializeImportMeta(Vm vm, String file, Obj meta) {
        vm.define(meta, "url", Str.of(Addresses.ofSource(vm, file)));
        vm.define(meta, "resolve", vm.closure(Modules.RESOLVE, Str.of(file)));
    }

    // The DOM's hooks.

    @Override
    public boolean deviates(DomHost.Deviation deviation) {
        return runner.step()
                .has(
                        switch (deviation) {
                            case OBSERVERS_IN_CREATION_ORDER ->
                                org.loopspec.loop.browser.Deviation.OBSERVERS_IN_CREATION_ORDER;
                            case UNOBSERVED_MUTATION_QUEUES_NOTHING ->
                                org.loopspec.loop.browser.Deviation.ONLY_OBSERVED_MUTATIONS_QUEUE;
                        });
    }

    @Override
    public boolean mayWatchItsPlace() {
        return Mention.THE_PLACE_IN_THE_PAGE.isIn(vm());
    }

    @Override
    public boolean mayHearStyleOrFocus() {
        return Mention.EVENTS_OF_STYLE_OR_FOCUS.isIn(vm());
    }

    @Override
    public Obj currentWindow() {
        return global();
    }

    @Override
    public Obj documentOf(Obj window) {
        return requireNonNull(Global.of(vm(), window).document());
    }

    @Override
    public boolean isSameOriginWindow(Value value) {
        Global global = vm().slots(value, Global.class);
        return global != null && global.document() != null;
    }

    @Override
    public List<Obj> documents() {
        return Globals.windows(vm()).stream().map(this::documentOf).toList();
    }

    @Override
    public void scriptConnected(Obj script) {
        ScriptElements.inserted(vm(), script);
    }

    @Override
    public void frameConnected(Obj iframe) {
        ChildWindows.connected(vm(), iframe);
    }

    @Override
    public void frameRemoved(Obj iframe) {
        ChildWindows.removed(vm(), iframe);
    }

    @Override
    public Value contentWindow(Obj iframe) {
        return RemoteWindow.view(vm(), ChildWindows.windowOf(vm(), iframe));
    }

    @Override
    public void queueIntersectionTask(Label label, Steps steps) {
        loop().queueTask(Source.INTERSECTION, new Task(label, new Work(global(), steps)));
    }

    @Override
    public Value compileHandler(Obj window, String body, int line) {
        return Sources.handler(vm(), window, body, line);
    }
}
