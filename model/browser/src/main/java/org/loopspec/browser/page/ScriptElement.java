package org.loopspec.browser.page;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.Script;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.SourceText;
import org.loopspec.browser.realm.Sources;
import org.loopspec.browser.realm.Work;
import org.loopspec.browser.scripts.Modules;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Firing;
import org.loopspec.runtime.web.url.Url;

/** A script element that has started. Its steps are HTML's "execute the script element". */
record ScriptElement(Obj window, Obj element, Script script) implements Steps {
    /** Has steps run in a task of their own, once the source and all that it imports have arrived. */
    void whenReady(Vm vm, Steps steps) {
        Browser browser = Browser.of(vm);
        String name = script.src() == null || script.src().startsWith("data:") ? "" : script.src();
        Place place = script.line() == 0
                ? browser.place()
                : new Place(Addresses.fileOf(vm, Global.of(vm, window).address().url()), script.line());
        Task task =
                new Task(new Label(script.module() ? "module script" : "script", name, place), new Work(window, steps));
        if (script.src() == null && !script.async() && !imports(vm)) {
            browser.loop().queueLoadingTask(TaskSource.PARSER, task);
        } else {
            browser.onArrival(task, Sources.FETCH_MICROS);
        }
    }

    private boolean imports(Vm vm) {
        try {
            return script.module() && !Sources.module(vm, inline(vm)).requests().isEmpty();
        } catch (Thrown malformed) {
            return false;
        }
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        String src = script.src();
        Url url = src == null || src.isEmpty() ? null : Addresses.resolve(vm, window, src);
        if (src != null && url == null) {
            return fire(vm, "error");
        }
        if (script.module()) {
            return runModule(vm, url) ? loaded(vm) : fire(vm, "error");
        }
        SourceText source = url == null ? inline(vm) : Sources.fetch(vm, url);
        if (source == null) {
            return fire(vm, "error");
        }
        Obj outer = Documents.setCurrentScript(vm, Browser.of(vm).documentOf(window), element);
        Sources.runClassic(vm, window, source);
        return new Ended(this, outer);
    }

    private @Nullable Steps loaded(Vm vm) {
        return script.src() == null ? null : fire(vm, "load");
    }

    private Steps fire(Vm vm, String type) {
        return Firing.of(element, EventTarget.event(vm, type));
    }

    private SourceText inline(Vm vm) {
        return Sources.inline(vm, window, script.text(), script.line(), script.column());
    }

    private boolean runModule(Vm vm, @Nullable Url url) {
        Obj module =
                url == null ? vm.newModule(Sources.module(vm, inline(vm)), window) : Modules.fetch(vm, window, url);
        return module != null && Modules.run(vm, window, module);
    }

    /** A classic script is still the current one while its microtasks run. */
    private record Ended(ScriptElement ran, @Nullable Obj outer) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Documents.setCurrentScript(vm, Browser.of(vm).documentOf(ran.window), outer);
            return ran.loaded(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(ran);
            tracer.value(outer);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(window);
        tracer.value(element);
        tracer.item(script);
    }
}
