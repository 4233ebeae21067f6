package org.loopspec.browser.dom.custom;

import java.util.List;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.WebIdl;

/**
 * The slots of a custom element definition.
 *
 * @param callbacks an object that no program sees, with the lifecycle callbacks as they were when it was defined
 * @param observed the attributes whose changes it hears of
 */
record Definition(String name, Obj constructor, Obj callbacks, List<String> observed) implements Slots {
    private static final List<String> LIFECYCLE = List.of(
            "connectedCallback",
            "disconnectedCallback",
            "connectedMoveCallback",
            "adoptedCallback",
            "attributeChangedCallback");

    /** Reads a class, as {@code define} does. */
    static Definition read(Vm vm, String name, Obj constructor) {
        if (!(vm.get(constructor, "prototype") instanceof Obj prototype)) {
            throw DomError.type("constructor prototype is not an object");
        }
        Obj callbacks = vm.create(null, null);
        for (String key : LIFECYCLE) {
            Value callback = vm.get(prototype, key);
            if (!callback.isUndefined() && !vm.isCallable(callback)) {
                throw DomError.type("The \"" + key + "\" property is not a function.");
            }
            vm.define(callbacks, key, callback);
        }
        List<String> observed = vm.get(callbacks, "attributeChangedCallback").isUndefined()
                ? List.of()
                : strings(vm, vm.get(constructor, "observedAttributes"));
        if (strings(vm, vm.get(constructor, "disabledFeatures")).contains("shadow")
                || vm.toBoolean(vm.get(constructor, "formAssociated"))) {
            throw vm.notModelled("a custom element that is form-associated, or that disables shadow trees,");
        }
        return new Definition(name, constructor, callbacks, observed);
    }

    private static List<String> strings(Vm vm, Value sequence) {
        return sequence.isUndefined()
                ? List.of()
                : WebIdl.sequence(vm, sequence).stream().map(vm::toText).toList();
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(name);
        tracer.value(constructor);
        tracer.value(callbacks);
        tracer.integer(observed.size());
        observed.forEach(tracer::text);
    }
}
