package org.loopspec.browser.scripts;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.SourceText;
import org.loopspec.browser.realm.Sources;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/** Runs a classic script or a module whose text has arrived. */
public record Evaluation(Obj global, SourceText source, boolean module) implements Steps {
    @Override
    public @Nullable Steps advance(Vm vm) {
        if (module) {
            Modules.run(vm, global, Modules.record(vm, global, source));
        } else {
            Sources.runClassic(vm, global, source);
        }
        return null;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(global);
        tracer.item(source);
        tracer.flag(module);
    }
}
