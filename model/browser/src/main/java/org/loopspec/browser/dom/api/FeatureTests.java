package org.loopspec.browser.dom.api;

import java.util.Set;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;

/** The slots of a prototype that notes each look for a member that only one of Chromium and Firefox has. */
public record FeatureTests(String owner, Set<String> names) implements Exotic {
    /** Says in the answer that a feature test got Chromium's result. */
    public static void note(Vm vm, String feature) {
        Embedding.of(vm).assumed("Chromium's answer to a test for " + feature);
    }

    @Override
    public boolean has(Vm vm, Obj self, Key key) {
        noteIfListed(vm, key);
        return Exotic.super.has(vm, self, key);
    }

    @Override
    public Value get(Vm vm, Obj self, Key key, Value receiver) {
        noteIfListed(vm, key);
        return Exotic.super.get(vm, self, key, receiver);
    }

    private void noteIfListed(Vm vm, Key key) {
        if (key instanceof Str name && names.contains(name.text())) {
            note(vm, owner + "." + name.text());
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(owner);
        tracer.integer(names.size());
    }
}
