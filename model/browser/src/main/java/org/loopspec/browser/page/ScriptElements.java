package org.loopspec.browser.page;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.Script;
import org.loopspec.browser.page.PageLoad.Stage;
import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/** The second half of HTML's "prepare the script element", which decides when a script runs. */
public final class ScriptElements {
    private ScriptElements() {}

    /** A script that a program has put into a document. */
    public static void inserted(Vm vm, Obj element) {
        Script script = Script.start(vm, element);
        if (script == null) {
            return;
        }
        Obj window = Documents.windowOf(vm, element);
        ScriptElement started = new ScriptElement(window, element, script);
        if (!script.module() && script.src() == null) {
            Browser.of(vm).atOnce(started);
        } else if (script.async()) {
            runSoon(vm, started);
        } else {
            PageLoad.delay(vm, window);
            Loading.edit(vm, window).ordered.add(started);
            started.whenReady(vm, new PageLoad(window, Stage.NEXT_ORDERED));
        }
    }

    private static void runSoon(Vm vm, ScriptElement started) {
        PageLoad.delay(vm, started.window());
        started.whenReady(vm, started.then(new PageLoad(started.window(), Stage.UNDELAY)));
    }

    /** A script whose end tag the parser has reached, after the checkpoint that comes first. */
    record Parsed(Obj window, Obj element) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Script script = Script.start(vm, element);
            if (script == null) {
                return new PageLoad(window, Stage.PARSE);
            }
            ScriptElement started = new ScriptElement(window, element, script);
            Steps blocking = started.then(new PageLoad(window, Stage.YIELD));
            if (!script.module() && script.src() == null) {
                return blocking.advance(vm);
            }
            if (script.async()) {
                runSoon(vm, started);
                return new PageLoad(window, Stage.YIELD);
            }
            if (script.module() || script.defer()) {
                Loading.edit(vm, window).deferred.add(started);
                return new PageLoad(window, Stage.PARSE);
            }
            started.whenReady(vm, blocking);
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(window);
            tracer.value(element);
        }
    }
}
