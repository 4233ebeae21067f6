package org.loopspec.browser.page;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.PageParser;
import org.loopspec.browser.realm.Address;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Firing;

/** One stage in the loading of a window's document, from its parser to its load event (HTML, 13.2.7 "The end"). */
public record PageLoad(Obj window, Stage stage) implements Steps {

    enum Stage {
        PARSE,
        /** The parser yields after each script, which lets any other task in. */
        YIELD,
        /** The only script of a page that needs no parser has run. */
        SCRIPT_ENDED,
        STOP_PARSING,
        NEXT_DEFERRED,
        CONTENT_LOADED,
        AWAIT_LOAD,
        LOAD,
        LOADED,
        /** Something that held back the load event is done. */
        UNDELAY,
        /** The first of the ordered inserted scripts has arrived. */
        NEXT_ORDERED
    }

    /** Gives a window a new document, and starts its parser. */
    static @Nullable Steps parse(Vm vm, Obj window, Address address, String html) {

        WindowScope.show(vm, window, Documents.open(vm, window, address.url(), html), address);
        return new PageLoad(window, Stage.PARSE).advance(vm);
    }

    /** Has steps run once something has arrived, which holds back the window's load event. */
    public static void fetch(Vm vm, String kind, Obj window, Steps steps, int usualMicros) {
        boolean delays = !Page.of(new Node(vm, Browser.of(vm).documentOf(window)))
                .readyState()
                .equals("complete");
        if (delays) {
            delay(vm, window);
        }
        Steps all = delays ? steps.then(new PageLoad(window, Stage.UNDELAY)) : steps;
        Browser.of(vm).onArrival(Browser.of(vm).task(kind, window, all), usualMicros);
    }

    static void delay(Vm vm, Obj window) {
        Loading.edit(vm, window).delays++;
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        Obj document = Browser.of(vm).documentOf(window);
        return switch (stage) {
            case PARSE -> {
                PageParser.Pause pause = Documents.parse(vm, document);
                if (pause instanceof PageParser.Pause.Callbacks callbacks) {
                    yield callbacks.steps().then(this);
                }
                yield pause instanceof PageParser.Pause.Script script
                        ? new ScriptElements.Parsed(window, script.element())
                        : at(Stage.STOP_PARSING);
            }
            case YIELD -> queue(vm, TaskSource.PARSER, "parser", at(Stage.PARSE));
            case SCRIPT_ENDED -> queue(vm, TaskSource.PARSER, "parser", at(Stage.STOP_PARSING));
            case STOP_PARSING ->
                readyState(vm, document, "interactive")
                        .then(at(Stage.NEXT_DEFERRED))
                        .advance(vm);
            case NEXT_DEFERRED -> nextDeferred(vm);
            case CONTENT_LOADED -> {
                Obj event = EventClass.EVENT.create(
                        vm, "DOMContentLoaded", Map.of(), EventState.Flag.TRUSTED, EventState.Flag.BUBBLES);
                yield Firing.of(document, event).then(at(Stage.AWAIT_LOAD)).advance(vm);
            }
            case AWAIT_LOAD -> awaitLoad(vm, true, 0);
            case UNDELAY -> awaitLoad(vm, Loading.edit(vm, window).awaitsLoad, 1);
            case LOAD ->
                Loading.edit(vm, window).delays > 0
                        ? awaitLoad(vm, true, 0)
                        : load(vm, document).advance(vm);
            case LOADED -> {
                Global.edit(vm, window).set(Global.Flag.LOADED, true);
                yield ChildWindows.loaded(vm, window);
            }
            case NEXT_ORDERED ->
                Loading.edit(vm, window)
                        .ordered
                        .remove(0)
                        .then(at(Stage.UNDELAY))
                        .advance(vm);
        };
    }

    private PageLoad at(Stage other) {
        return new PageLoad(window, other);
    }

    private @Nullable Steps queue(Vm vm, TaskSource source, String kind, Steps steps) {
        Browser.of(vm).loop().queueLoadingTask(source, Browser.of(vm).task(kind, window, steps));
        return null;
    }

    private static Steps readyState(Vm vm, Obj document, String state) {
        Documents.setReadyState(vm, document, state);
        return Firing.of(document, EventTarget.event(vm, "readystatechange"));
    }

    private @Nullable Steps nextDeferred(Vm vm) {
        List<ScriptElement> deferred = Loading.edit(vm, window).deferred;
        if (deferred.isEmpty()) {
            return queue(vm, TaskSource.DOM_MANIPULATION, "DOMContentLoaded event", at(Stage.CONTENT_LOADED));
        }
        ScriptElement next = deferred.remove(0);
        next.whenReady(vm, next.then(this));
        return null;
    }

    private @Nullable Steps awaitLoad(Vm vm, boolean contentLoaded, int done) {
        Loading loading = Loading.edit(vm, window);
        loading.delays -= done;
        loading.awaitsLoad = contentLoaded && loading.delays > 0;
        return contentLoaded && loading.delays == 0
                ? queue(vm, TaskSource.DOM_MANIPULATION, "load event", at(Stage.LOAD))
                : null;
    }

    private Steps load(Vm vm, Obj document) {
        Obj shown = WindowScope.PAGE_TRANSITION_EVENT.create(
                vm, "pageshow", Map.of(), EventState.Flag.TRUSTED, EventState.Flag.BUBBLES, EventState.Flag.CANCELABLE);
        return readyState(vm, document, "complete")
                .then(Firing.of(window, EventTarget.event(vm, "load"), document))
                .then(Firing.of(window, shown, document))
                .then(at(Stage.LOADED));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(window);
        tracer.constant(stage);
    }
}
