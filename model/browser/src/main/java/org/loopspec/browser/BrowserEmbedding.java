package org.loopspec.browser;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.custom.Reactions;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.loading.Subresources;
import org.loopspec.browser.page.ChildWindows;
import org.loopspec.browser.page.CurrentEvent;
import org.loopspec.browser.page.EntryPage;
import org.loopspec.browser.page.PageLoad;
import org.loopspec.browser.page.RemoteWindow;
import org.loopspec.browser.page.ScriptElements;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Rejections;
import org.loopspec.browser.realm.Sources;
import org.loopspec.browser.realm.Work;
import org.loopspec.browser.scheduling.Pacing;
import org.loopspec.browser.scope.SessionHistory;
import org.loopspec.browser.scripts.ImportMap;
import org.loopspec.browser.scripts.Modules;
import org.loopspec.browser.scripts.StreamLibrary;
import org.loopspec.js.Heap;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.time.Reading;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.NeverReturns;
import org.loopspec.runtime.engine.Setup;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.blob.Streams;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.url.Url;

/** Hands what the loop, the language and the DOM ask of a browser to the part that knows. */
final class BrowserEmbedding extends Browser implements Streams.Host {
    private final BrowserLoop loop;
    private final Runner runner = new Runner(this);
    private final LibraryPace pace = new LibraryPace(this);
    private final Reactions reactions = new Reactions();

    BrowserEmbedding(Setup setup, BrowserLoop loop, Heap heap, Driver environment) {
        super(setup, heap, environment);
        this.loop = loop;
    }

    /** With other agents, the rest would go on, which is not modelled. */
    @Override
    public void spinsForever() {
        if (runner.step().isAlone()) {
            throw new NeverReturns();
        }
        throw vm().notModelled("a loop that never ends, beside other threads");
    }

    @Override
    public LoopState advance(LoopState state, long mostSteps) {
        LoopState next = loop.advance(
                (BrowserState) state, runner, pace, setup().circumstances().horizon(), mostSteps);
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

    @Override
    protected BrowserOperations operations() {
        return runner.step();
    }

    @Override
    protected Obj taskGlobal() {
        return runner.taskGlobal();
    }

    @Override
    public void atOnce(Steps steps) {
        runner.atOnce(steps);
    }

    @Override
    public Value readMonotonicClock() {
        Pacing.noteMonotonicReading(vm());
        Value now = wallClock().monotonic();
        pace.noteReading();
        return now;
    }

    @Override
    public boolean isInThenable() {
        return runner.isInThenable();
    }

    @Override
    public boolean isRendered(Obj window) {
        return FrameStages.isRendered(vm(), window);
    }

    @Override
    public void noteFrameRequest(Obj window) {
        ChildWindows.noteFrameRequest(vm(), window);
    }

    @Override
    public void windowListens(Listener listener) {
        Subresources.listenerAdded(vm(), listener);
        SessionHistory.listenerAdded(vm(), listener);
    }

    @Override
    public void listening(@Nullable Obj event) {
        CurrentEvent.change(vm(), event);
    }

    @Override
    public void reportException(Value error) {
        runner.report(error, null);
    }

    @Override
    protected void ruledOut(Reading later, Reading earlier, long millis) {
        Pacing.ruledOut(vm(), later, earlier, millis);
    }

    @Override
    public Value streamFunction(String name) {
        return StreamLibrary.export(vm(), name);
    }

    // The language's hooks.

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
        if (StreamLibrary.includes(file)) {
            StreamLibrary.initializeImportMeta(vm, meta);
            return;
        }
        vm.define(meta, "url", Str.of(Addresses.ofSource(vm, file)));
        vm.define(meta, "resolve", vm.closure(Modules.RESOLVE, Str.of(file)));
    }

    // The DOM's hooks.

    @Override
    public boolean deviates(DomHost.Deviation deviation) {
        return operations()
                .has(
                        switch (deviation) {
                            case OBSERVERS_IN_CREATION_ORDER ->
                                org.loopspec.loop.browser.Deviation.OBSERVERS_IN_CREATION_ORDER;
                            case UNOBSERVED_MUTATION_QUEUES_NOTHING ->
                                org.loopspec.loop.browser.Deviation.ONLY_OBSERVED_MUTATIONS_QUEUE;
                        });
    }

    @Override
    public boolean parsesInstructions() {
        return follows(BrowserPolicy.PARSES_INSTRUCTIONS);
    }

    @Override
    public boolean userHoldsDown(String what) {
        return loop().hasOtherWork() && decide(new BindingChoice.HoldsDown(what)) == 1;
    }

    @Override
    public boolean remoteImageFails(String url) {
        return decide(new BindingChoice.ImageFails(url)) == 1;
    }

    @Override
    public Reactions reactions() {
        return reactions;
    }

    @Override
    public Steps followLink(Obj window, Url url) {
        Steps navigation = new SessionHistory.Navigation(window, url.href());
        if (!follows(BrowserPolicy.FOLLOWS_LINKS_LATER)) {
            return navigation;
        }
        loop().queueTask(TaskSource.DOM_MANIPULATION, task("following a link", window, navigation));
        return Series.DONE;
    }

    @Override
    public void registerImportMap(Obj window, String text) {
        ImportMap.register(vm(), window, text);
    }

    @Override
    public void noteLoadingWatched() {
        EntryPage.noteWatched(vm());
    }

    @Override
    public void noteVisibilityRead(Obj window) {
        ChildWindows.noteVisibilityRead(vm(), window);
    }

    @Override
    public void fetchForPage(String kind, Obj window, Steps steps, int usualMicros) {
        PageLoad.fetch(vm(), kind, window, steps, usualMicros);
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
        loop().queueTask(TaskSource.INTERSECTION, new Task(label, new Work(global(), steps)));
    }

    @Override
    public Value compileHandler(Obj window, String body, int line, List<Obj> scopes) {
        return Sources.handler(vm(), window, body, line, scopes);
    }
}
